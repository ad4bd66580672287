import { chosenSlot, slotsOf } from './slots';

/** Each round is written as its day of January and its state: finished, open or to come. */
function stage(rounds: string, more: object = { calendar: {} }): never {
  const nodes = rounds.split(' ').map((round, index) => ({
    number: index + 1,
    opensAt: round.startsWith('--') ? null : `2027-01-${round.slice(0, 2)}T18:00:00Z`,
    opened: !round.endsWith('.'),
    finished: round.endsWith('f'),
  }));
  return { status: 'RUNNING', rounds: { nodes }, ...more } as never;
}

const PLAYOFF = { qualification: {} };

test.each([
  [
    'this week, not a long game that opened later',
    [stage('04f 11o 18.'), stage('04f 11o 18.'), stage('12o')],
    '11',
  ],
  ['next week, not a fixture left over from the first', [stage('04o 11f 18.')], '18'],
  ['a left-over fixture, once nothing is to come', [stage('04o 11f')], '04'],
  [
    'a playoff with no calendar, after its groups',
    [stage('04f 05f 06f', {}), stage('07o --.', PLAYOFF)],
    '07',
  ],
  ['the last round of a finished season', [stage('04f 11f')], '11'],
])('the schedule opens on %s', (_, stages, day) => {
  expect(chosenSlot(slotsOf(stages), undefined)?.opensAt?.slice(8, 10)).toBe(day);
});
