import { HOUSE_BOTS, Predictor } from '@throwdown/classic-strategies';
import { seededRandom } from '@throwdown/random';
import {
  estimate,
  formatStandings,
  houseContestant,
  playRoundRobin,
  ProgramContestant,
  speakProtocol,
} from '.';

const house = (name: string) => houseContestant(name, HOUSE_BOTS.get(name)!);
const ROCK = 'while read line; do echo R; done';

/** The standings of shell programs named a and b, in that order. */
async function duel(a: string, b = ROCK, { matches = 2, throwMs = 30_000 } = {}) {
  const programs = [
    new ProgramContestant('a', a, { throwMs, startMs: 0 }),
    new ProgramContestant('b', b, { throwMs: 30_000, startMs: 0 }),
  ];
  const standings = await playRoundRobin(programs, { matches, throws: 4, seed: '1' });
  programs.forEach((program) => program.stop());
  return standings.sort((one, other) => one.name.localeCompare(other.name));
}

describe('a program', () => {
  it("is sent new, then the opponent's throws", async () => {
    const [a] = await duel('while read line; do case $line in new) echo S;; R) echo P;; esac; done');
    expect(a).toMatchObject({ mean: 2, won: 2, forfeits: [] });
  });

  it.each([
    ['answers in lower case with a carriage return', 'while read line; do printf " p\\r\\n"; done'],
    ['exits after each match', 'for throw in 1 2 3 4; do read line; echo P; done'],
    ['prints without reading', 'yes P'],
  ])('may play if it %s', async (_, command) => {
    expect((await duel(command))[0]).toMatchObject({ mean: 4, forfeits: [] });
  });

  it.each([
    ['exit 3', 'exited with status 3'],
    ['read line; echo P; read line; kill -9 $$', 'was ended by SIGKILL'],
    ['while read line; do echo lizard; done', 'said "lizard", not R, P or S'],
    ['yes x | tr -d "\\n"', `said "${'x'.repeat(40)}...", not R, P or S`],
  ])('forfeits every throw for `%s`', async (command, reason) => {
    const [a, b] = await duel(command);
    expect(a?.forfeits).toEqual([1, 2].map((match) => ({ opponent: 'b', match, reason })));
    expect([a?.mean, b?.mean]).toEqual([-4, 4]);
  });

  it('forfeits if it stalls, and is soon no longer waited for', async () => {
    const [a] = await duel('sleep 60', ROCK, { matches: 10_000, throwMs: 50 });
    expect(a?.lost).toBe(10_000);
    expect(a?.forfeits[0]?.reason).toMatch('did not answer in time');
  });

  it('forfeits that match alone, and both may', async () => {
    const failsInSecondMatch = 'for throw in 1 2 3 4 5; do read line; echo P; done';
    expect((await duel(failsInSecondMatch, ROCK, { matches: 3 }))[0]).toMatchObject({ won: 2, lost: 1 });
    expect((await duel('exit 1', 'exit 2')).map(({ lost }) => lost)).toEqual([2, 2]);
  });
});

it("a seed fixes a pair's matches, whoever else is entered", async () => {
  const score = async (seed: string, ...names: string[]) => {
    const standings = await playRoundRobin(names.map(house), { matches: 3, throws: 100, seed });
    return standings.find(({ name }) => name === 'markov')?.against.find(({ name }) => name === 'biased');
  };
  expect(await score('1', 'markov', 'biased')).toEqual(await score('1', 'random', 'biased', 'markov'));
  expect(await score('1', 'markov', 'biased')).not.toEqual(await score('2', 'markov', 'biased'));
});

it('prints a table, and why anyone forfeited', async () => {
  expect(formatStandings(await duel('exit 3'))).toBe(
    [
      'Bot  Score  95% interval  Worst  Won  Drawn  Lost  Forfeits',
      'a     -4.0  -4.0 to -4.0   -4.0    0      0     2         2',
      'b     +4.0  +4.0 to +4.0   +4.0    2      0     0         0',
      '',
      'a forfeited 2 matches: it exited with status 3.',
    ].join('\n'),
  );
});

describe('estimate', () => {
  it("gives Student's interval for one sample", () => {
    expect(estimate([[1, 2, 3, 4, 5]]).margin).toBeCloseTo(1.963, 2);
    expect(estimate([[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]).margin).toBeCloseTo(2.166, 2);
    expect(estimate([[7]])).toEqual({ mean: 7, margin: null });
  });

  it('does not count the difference between opponents as doubt', () => {
    const { mean, margin } = estimate([
      [1, 2, 3],
      [901, 902, 903],
    ]);
    expect(mean).toBe(452);
    expect(margin).toBeCloseTo(1.133, 2);
  });
});

describe("the bot's side of the protocol", () => {
  async function answers(lines: string[]): Promise<string> {
    let thrown = '';
    for await (const answer of speakProtocol(lines, () => new Predictor(seededRandom(1)))) thrown += answer;
    return thrown;
  }

  it('answers each line, and forgets at new', async () => {
    const match = ['\uFEFFnew', ...Array<string>(12).fill('r \r'), ''];
    const once = await answers(match);
    expect(once).toMatch(/^[RPS]{5}P{8}$/);
    expect(await answers([...match, ...match])).toBe(once + once);
  });

  it('names a line that it cannot take', async () => {
    await expect(answers(['new', 'lizard'])).rejects.toThrow('Line 2 is "lizard". Send new, R, P or S.');
    await expect(answers(['R'])).rejects.toThrow('Line 1 is a throw, but no match has begun.');
  });
});
