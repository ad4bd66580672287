import { pick, seededRandom } from '@throwdown/random';
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { resultOf, Run } from '../fixtures/run';
import { fixturesInPlay } from '../stage/room';
import { doubleElimination } from './double-elimination';

const FIELDS = Array.from({ length: 62 }, (_, index) => index + 3);
const fieldOf = (size: number): string =>
  String.fromCharCode(...Array.from({ length: size }, (_, index) => 256 + index));

test.each([true, false])(
  'with finalReset %s, all but the champion of any field lose twice, one match at a time',
  (finalReset) => {
    const random = seededRandom(`fields ${finalReset}`);
    const extras = new Set<number>();
    for (const size of FIELDS) {
      const run = new Run('DOUBLE_ELIMINATION', fieldOf(size), { finalReset });
      const losses = new Map([...fieldOf(size)].map((id) => [id, 0]));
      let [matches, lastWinner, lastLoser] = [0, '', ''];
      for (let playing; (playing = fixturesInPlay(run.stage)).length > 0; matches++) {
        expect(new Set(playing.flatMap(({ sides }) => sides)).size).toBe(2 * playing.length);
        const fixture = pick(playing, random);
        [lastWinner, lastLoser] = random() < 0.5 ? fixture.sides : fixture.sides.toReversed();
        losses.set(lastLoser, losses.get(lastLoser) + 1);
        run.note(fixture, resultOf(lastWinner, '>', lastLoser));
      }

      expect([run.stage.status, doubleElimination.champions(run.stage)]).toEqual(['FINISHED', [lastWinner]]);
      expect(run.table).toMatch(new RegExp(`^1${lastWinner}:\\d+ 2${lastLoser}:\\d+ 3`));
      expect(losses.get(lastWinner)).toBeLessThan(2);
      expect(losses.get(lastLoser)).toBe(finalReset ? 2 : 2 - losses.get(lastWinner));
      expect([...losses].filter(([id, lost]) => id !== lastWinner && id !== lastLoser && lost !== 2)).toEqual(
        [],
      );
      extras.add(matches - (2 * size - 2));
    }
    expect([...extras].sort()).toEqual(finalReset ? [0, 1] : [0]);
  },
);

test('a field of 2,000 is drawn with 3,998 fixtures and a reset', () => {
  const { stage } = new Run('DOUBLE_ELIMINATION', fieldOf(2000), { tableCount: 1 });
  expect([stage.fixtures.count(({ bye }) => !bye), stage.roundCount]).toEqual([3999, 23]);
});

describe('against brackets-manager', () => {
  /** Each side is a seed from 0, or comes from an earlier match. */
  type Wiring = { sides: (number | { from: number; won: boolean })[]; early: boolean }[];
  const capacityOf = (size: number): number => 2 ** Math.ceil(Math.log2(size));

  async function theirStage(size: number) {
    const manager = new BracketsManager(new InMemoryDatabase());
    const seeding = Array.from({ length: capacityOf(size) }, (_, seed) =>
      seed < size ? String(seed) : null,
    );
    await manager.create.stage({
      tournamentId: 0,
      name: 'Cup',
      type: 'double_elimination',
      seeding,
      settings: { grandFinal: 'simple' },
    });
    return manager;
  }

  /** It stores no links between matches, so a full bracket is played to see where each winner and loser goes. */
  async function theirWiring(capacity: number): Promise<Wiring> {
    const manager = await theirStage(capacity);
    const [wiring, last] = [[], new Map()];
    const all = await manager.storage.select('match');
    for (const [index, { id, group_id }] of all.entries()) {
      const { opponent1, opponent2 } = await manager.storage.select('match', id);
      const ids = [opponent1.id, opponent2.id];
      wiring.push({
        sides: ids.map((seed) => last.get(seed) ?? seed),
        early: group_id === 1 && index < all.length - 3,
      });
      await manager.update.match({ id, opponent1: { result: 'win' }, opponent2: {} });
      last.set(ids[0], { from: index, won: true }).set(ids[1], { from: index, won: false });
    }
    return wiring;
  }

  function ourWiring(size: number): Wiring {
    const { fixtures, entrants, roundCount } = new Run('DOUBLE_ELIMINATION', fieldOf(size), {
      finalReset: false,
    }).stage;
    return fixtures.toArray().map(({ sides, sources, section, round }) => ({
      sides:
        sources.length > 0
          ? sources.map(({ take, fixtureId }) => ({
              from: Number(fixtureId.slice(2)) - 1,
              won: take === 'WINNER',
            }))
          : sides.map((id) => (id === null ? Infinity : entrants.get(id).seed - 1)),
      early: section === 'LOSERS' && round < roundCount - 2,
    }));
  }

  type Beats = (a: number, b: number, again: boolean) => boolean;

  /**
   * Counts rematches in the losers' bracket before its last two matches. It plays millions of matches, so it makes no
   * objects: `seats` holds the seeds, a bye, and then each match's winner and loser.
   */
  function earlyRematchesIn(wiring: Wiring, size: number): (beats: Beats) => number {
    const seats = Uint8Array.from({ length: size + 1 + 2 * wiring.length }, (_, seat) => seat);
    const met = new Uint8Array(size * size);
    const seatOf = (side: Wiring[number]['sides'][number]): number =>
      typeof side === 'number' ? Math.min(side, size) : size + 1 + 2 * side.from + Number(!side.won);
    const matches = wiring.map(({ sides, early }, from) => ({
      upper: seatOf(sides[0]),
      lower: seatOf(sides[1]),
      winner: seatOf({ from, won: true }),
      early,
    }));
    return (beats) => {
      met.fill(0);
      let rematches = 0;
      for (const { upper, lower, winner, early } of matches) {
        const a = seats[upper] < seats[lower] ? seats[upper] : seats[lower];
        const b = seats[upper] + seats[lower] - a;
        const again = b < size && met[a * size + b]++ > 0;
        if (early && again) rematches++;
        seats[winner] = b === size || beats(a, b, again) ? a : b;
        seats[winner + 1] = a + b - seats[winner];
      }
      return rematches;
    };
  }

  test('the first round is the same for the same seeds', async () => {
    for (const size of FIELDS) {
      const theirs = await (await theirStage(size)).storage.select('match', { round_id: 0 });
      const ours = ourWiring(size).slice(0, capacityOf(size) / 2);
      expect(ours.map(({ sides }) => sides)).toEqual(
        theirs.map((match) => [match.opponent1?.id ?? Infinity, match.opponent2?.id ?? Infinity]),
      );
    }
  });

  test('no field has more early rematches over the same results', async () => {
    const random = seededRandom('rematches');
    const wirings = new Map<number, Wiring>();
    for (const capacity of new Set(FIELDS.map(capacityOf)))
      wirings.set(capacity, await theirWiring(capacity));
    // Near 32 the two draws differ by about a fifth, and a few hundred runs cannot tell that from chance.
    const totals = FIELDS.map((size) => {
      const total = { size, ours: 0, theirs: 0 };
      const ours = earlyRematchesIn(ourWiring(size), size);
      const theirs = earlyRematchesIn(wirings.get(capacityOf(size)), size);
      const tosses = new Int8Array(2 * size * size);
      const beats: Beats = (a, b, again) =>
        (tosses[2 * (a * size + b) + (again ? 1 : 0)] ||= random() < 0.5 ? 1 : -1) > 0;
      for (let run = 0; run < 2000; run++) {
        tosses.fill(0);
        total.ours += ours(beats);
        total.theirs += theirs(beats);
      }
      return total;
    });
    expect(totals.filter(({ ours, theirs }) => ours > theirs)).toEqual([]);
    // The figures in docs/brackets.md.
    const sum = (side: string): number => totals.reduce((all, total) => all + total[side], 0);
    expect([sum('ours'), sum('theirs')]).toEqual([25_523, 58_035]);
  });
});
