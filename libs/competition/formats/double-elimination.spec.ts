import { seededRandom } from '@throwdown/random';
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { resultOf, Run } from '../fixtures/run';
import { verdictOf } from '../stage/fixture';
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
      for (let { playing } = run; playing.length > 0; { playing } = run, matches++) {
        expect(new Set(playing.join('')).size).toBe(2 * playing.length);
        const pair = playing[Math.floor(random() * playing.length)];
        [lastWinner, lastLoser] = random() < 0.5 ? pair : [...pair].reverse();
        losses.set(lastLoser, losses.get(lastLoser) + 1);
        const fixture = run.stage.fixtures.find(
          (each) => each.sides.join('') === pair && !verdictOf(run.stage, each).settled,
        );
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

  /** Rematches in the losers' bracket before its last two matches. Seeds beyond the field are byes. */
  function earlyRematches(
    wiring: Wiring,
    size: number,
    beats: (a: number, b: number, again: boolean) => boolean,
  ): number {
    const [results, met] = [[], new Set()];
    let rematches = 0;
    for (const { sides, early } of wiring) {
      const [a, b] = sides
        .map((side) => (typeof side === 'number' ? side : results[side.from][side.won ? 0 : 1]))
        .sort((x, y) => x - y);
      const again = b < size && met.has(a * size + b);
      if (b < size) met.add(a * size + b);
      rematches += Number(early && again);
      results.push(b >= size || beats(a, b, again) ? [a, b] : [b, a]);
    }
    return rematches;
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
      const [total, wiring] = [{ size, ours: 0, theirs: 0 }, ourWiring(size)];
      for (let run = 0; run < 2000; run++) {
        const tosses = new Map();
        const beats = (a, b, again) => {
          const key = 2 * (a * size + b) + Number(again);
          return tosses.get(key) ?? tosses.set(key, random() < 0.5).get(key);
        };
        total.ours += earlyRematches(wiring, size, beats);
        total.theirs += earlyRematches(wirings.get(capacityOf(size)), size, beats);
      }
      return total;
    });
    expect(totals.filter(({ ours, theirs }) => ours > theirs)).toEqual([]);
    expect(totals.at(-1).theirs).toBeGreaterThan(0);
  });
});
