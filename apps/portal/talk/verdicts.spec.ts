import { verdictsOn } from './verdicts';

/** Each letter is a throw that was named, in order. A dash takes it back. */
function verdicts(calls: string, pledges: string, thrown: string | null): string {
  const read = (named: string) => {
    const last = named.at(-1)?.replace('-', '') || null;
    const outcome = last && (thrown === null ? 'NO_THROW' : thrown === last ? 'KEPT' : 'BROKEN');
    return [last, [...named].filter((each) => each !== last && each !== '-'), outcome];
  };
  const [call, earlierCalls, callOutcome] = read(calls);
  const [pledge, earlierPledges, pledgeOutcome] = read(pledges);
  return verdictsOn({ call, earlierCalls, callOutcome, pledge, earlierPledges, pledgeOutcome, thrown })
    .map(({ text, tone }) => (tone === 'bad' ? `${text}!` : text))
    .join(', ');
}

test.each([
  ['R', 'R', 'R', 'Kept their word'],
  ['R', '', 'R', 'Followed the whip'],
  ['R', 'R', 'P', 'Broke their word!, Defied the whip!'],
  ['R', 'P', 'P', 'Defied the whip!'],
  ['R', 'RP', 'P', 'Switched their pledge!, Defied the whip!'],
  ['', 'RP', 'P', 'Switched their pledge!'],
  ['', 'R-', 'P', 'Took back their pledge!'],
  ['P', 'RP', 'P', 'Switched their pledge'],
  ['RP', 'R', 'R', 'Followed an earlier call'],
  ['R', 'R', null, 'Did not throw'],
  ['', '', 'R', ''],
])('called %j, pledged %j and threw %s: %s', (calls, pledges, thrown, expected) => {
  expect(verdicts(calls, pledges, thrown)).toBe(expected);
});
