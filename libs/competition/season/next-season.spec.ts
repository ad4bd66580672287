import { unwrap } from '@throwdown/kernel';
import { Run } from '../fixtures/run';
import { withResults } from '../tables/results';
import { tableOf } from '../tables/tables';
import { nextSeason } from './next-season';

/** A division in which the earlier letter always wins, after anything that befalls it at the start. */
function division(players: string, befall = (run: Run) => run): Run {
  const run = befall(new Run('ROUND_ROBIN', players));
  while (run.playing[0]) run.play([...run.playing[0]].sort().join('>'));
  return run;
}

const without = (playerIds: string) => (run: Run) =>
  [...playerIds].reduce((each, playerId) => each.do({ type: 'Withdraw', playerId }), run);

function copy(runs: Run[], { promote = true, gone = '' } = {}): string {
  const tables = runs.map(({ stage }, tier) => tableOf(withResults({ ...stage, id: `tier${tier}` }, [])));
  const memberIds = new Set([...'ABCDEFGHIJKL'].filter((id) => !gone.includes(id)));
  const divisionIds = promote ? tables.map(({ stage }) => stage.id) : [];
  const { copies } = unwrap(nextSeason(tables, { startDate: null, divisionIds, exchange: 1, memberIds }));
  return copies.map(({ playerIds }) => playerIds.join('')).join(' ');
}

test('one goes up and one down between each division and the next', () => {
  expect(copy([division('ABCD'), division('EFGH'), division('IJKL')])).toBe('ABCE DFGI HJKL');
});

test("a leaver's place is the relegation place, and only the last division shrinks", () => {
  expect(copy([division('ABCD', without('D')), division('EFGH'), division('IJKL')])).toBe('ABCE FGHI JKL');
  expect(copy([division('ABCD', without('AD')), division('EFGH'), division('IJKL')])).toBe('BCEF GHIJ KL');
  expect(copy([division('ABCD'), division('EFGH')], { gone: 'B' })).toBe('ACDE FGH');
});

test('a player who would be alone in a division joins the one above', () => {
  expect(copy([division('ABC', without('C')), division('DE')])).toBe('ABDE');
});

test('a substitute from another division is in only their own', () => {
  const runs = [
    division('ABCD', (run) => run.do({ type: 'Substitute', playerId: 'B', substituteId: 'G' })),
    division('EFGH'),
  ];
  expect([copy(runs), copy(runs, { promote: false })]).toEqual(['ACDE FGH', 'ACD EFGH']);
});
