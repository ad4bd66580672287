import { DAY } from '@throwdown/kernel';
import fc from 'fast-check';
import { resultOf, Run, VOID, WEEKLY } from '../fixtures/run';
import { FORMATS } from '../formats/formats';
import { withResults } from '../tables/results';
import { standingsOf } from '../tables/standings';
import { type StageTable, tableOf } from '../tables/tables';
import type { StageAction } from './decider';
import { openMatches, playersIn, verdictOf } from './fixture';
import { advance, dueFixtures, nextWake } from './progress';
import type { FormatId } from './set-up';
import { activeIds, type Fixture } from './stage';

describe.each(Object.keys(FORMATS) as FormatId[])('any %s', (format) => {
  const LETTERS = 'ABCDEFGHIJKL';
  const field = fc
    .integer({ min: [2, 3, 6].find((size) => !FORMATS[format].checkStart?.({}, size)), max: LETTERS.length })
    .map((size) => LETTERS.slice(0, size));

  function playOne(run: Run, pick: number, how: (fixture: Fixture) => string): void {
    const open = openMatches(run.stage).filter(
      ({ fixture }) => verdictOf(run.stage, fixture).status === 'PLAYING',
    );
    const { fixture } = open[pick % open.length] ?? {};
    if (fixture)
      run.note(fixture, resultOf(playersIn(fixture)[0] ?? 'A', how(fixture), playersIn(fixture)[1] ?? 'B'));
    else run.wait((nextWake(run.stage, run.now)! - run.now) / DAY);
  }

  test('ends, whatever befalls it, and nobody plays twice in a round', () => {
    const mishaps = fc.array(fc.tuple(fc.nat(18), fc.nat()), { maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(field, fc.boolean(), mishaps, (players, dated, steps) => {
        const run = new Run(format, players, { calendar: dated ? WEEKLY : null });
        let table: StageTable | undefined;
        steps.forEach(([kind, pick], step) => {
          const ids = activeIds(run.stage);
          const playerId = ids[pick % ids.length] ?? 'A';
          const fixture = run.stage.fixtures.get(pick % run.stage.fixtures.size)!;
          const actions: StageAction[] = [
            { type: 'Withdraw', playerId },
            { type: 'Add', playerId: `late${step}` },
            { type: 'Substitute', playerId, substituteId: `sub${step}` },
            { type: 'Reinstate', playerId: [...run.stage.entrants.keys()][pick % run.stage.entrants.size]! },
            {
              type: 'Reinstate',
              playerId: run.stage.entrants.findLastKey(({ status }) => status === 'WITHDRAWN') ?? '',
            },
            { type: 'SetRounds', rounds: 1 + (pick % 6) },
            { type: 'Swap', playerId, otherId: ids[0] ?? '' },
            { type: 'Replay', fixtureId: fixture.id },
            { type: 'Pause', until: run.now + DAY },
            {
              type: 'Merge',
              playerId,
              intoId: ids.find((id) => id !== playerId && pick % 2) ?? `same${step}`,
            },
            { type: 'NoteResult', fixtureId: fixture.id, matchId: fixture.matchIds[0] ?? '', result: VOID },
          ];
          const action = actions[kind];
          if (action && run.decide(action).ok) run.do(action);
          else if (run.stage.status === 'RUNNING') playOne(run, pick, () => '><=x'[pick % 4]!);
          // Nothing is left to do, even with every fixture looked at.
          const unsorted = { ...run.stage, pending: run.stage.fixtures.keySeq().toSet() };
          expect([advance(unsorted, run.now), dueFixtures(unsorted, run.now)]).toEqual([[], []]);
          // The rounds that a table takes over from the one before must rank as they would afresh.
          const results = withResults(run.stage, []);
          table = tableOf(results, table);
          expect(JSON.stringify(standingsOf(table))).toBe(JSON.stringify(standingsOf(tableOf(results))));
        });
        for (let turn = 0; turn < 500 && run.stage.status === 'RUNNING'; turn++) playOne(run, 0, () => '>');

        expect(run.stage.status).toBe('FINISHED');
        const seats = [...run.stage.fixtures]
          .filter(({ cancelled }) => !cancelled)
          .flatMap(({ round, sides }) => sides.flatMap((side) => (side ? `${round} ${side}` : [])));
        expect(new Set(seats).size).toBe(seats.length);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  // A series has no table without the rounds of its games; its games are summed, in which order cannot matter.
  if (FORMATS[format].matchesToRead) return;

  test('has the same table in whatever order its results come', () => {
    const picks = fc.infiniteStream(fc.nat());
    fc.assert(
      fc.property(field, fc.func(fc.constantFrom('>', '<', '=', 'x')), picks, (players, outcome, order) => {
        const tableAfter = (pick: () => number) => {
          const run = new Run(format, players);
          while (run.stage.status === 'RUNNING') playOne(run, pick(), ({ sides }) => outcome(sides.join()));
          return run.table;
        };
        expect(tableAfter(() => order.next().value)).toBe(tableAfter(() => 0));
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
