import fc from 'fast-check';
import { type Card, type Line, pointsOf } from './card';
import { overallTable } from './overall';
import { rankTable, type Row } from './table';
import type { TieBreak } from './tie-breaks';

const ROUND_ROBIN: TieBreak[] = ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SONNEBORN_BERGER'];
const card = (playerId: string, lines: Line[]): Card => ({ playerId, lines, points: pointsOf(lines) });
const show = (rows: Row[]) => rows.map((r) => [r.rank, r.card.playerId, r.decidedBy ?? ''].join(' ').trim());

/** Matches are written `A2-0B`. */
function cardsOf(players: string, matches: string[]): Card[] {
  return [...players].map((player) =>
    card(
      player,
      matches.flatMap((match, i): Line[] => {
        const [me, mine, , theirs, them] = match[0] === player ? match : [...match].reverse();
        if (me !== player) return [];
        const [scoreFor, scoreAgainst] = [Number(mine), Number(theirs)];
        const points = (Math.sign(scoreFor - scoreAgainst) + 1) / 2;
        const outcome = (['LOSS', 'DRAW', 'WIN'] as const)[2 * points]!;
        return [{ round: i + 1, outcome, points, opponentId: them, scoreFor, scoreAgainst }];
      }),
    ),
  );
}

// From FIDE's exercises in tie-breaking (2023 rules). F is a forfeit, B a bye, H a half-point bye, Z absent.
const FIDE = `
  W9  D13 D2   W15  D4  | 3.5 12.5 8
  W10 W7  D1   W16  D3  | 4   13   9.5
  D11 W6  W8   D4   D2  | 3.5 15.5 10.5
  W12 H   W13  D3   D1  | 3.5 15   9.75
  L13 L15 W11  D7   W10 | 2.5 8.5  4.25
  L14 L3  B    W10  W8  | 3   12   6.5
  W15 L2  L16  D5   L11 | 1.5 14.5 3.25
  D16 W14 L3   W13  L6  | 2.5 13.5 5.25
  L1  L10 H    FL11 B   | 1.5 9    2.25
  L2  W9  L15  L6   L5  | 1   13   1.5
  D3  L16 L5   FW9  W7  | 2.5 13.5 5.75
  L4  B   FW14 Z    Z   | 2   11.5 4
  W5  D1  L4   L8   L14 | 1.5 14   4.25
  W6  L8  FL12 Z    W13 | 2   11   4.5
  L7  W5  W10  L1   L16 | 2   12   3.5
  D8  W11 W7   L2   W15 | 3.5 12.5 7.25`;

test("Buchholz and Sonneborn-Berger agree with FIDE's worked Swiss", () => {
  const meaning = {
    W: ['WIN', 1],
    D: ['DRAW', 0.5],
    L: ['LOSS', 0],
    B: ['BYE', 1],
    H: ['BYE', 0.5],
    Z: ['ABSENT', 0],
  } as const;
  const sheet = FIDE.trim()
    .split('\n')
    .map((row) => row.split('|').map((part) => part.trim().split(/ +/)));
  const cards = sheet.map(([cells], player) =>
    card(
      String(player + 1),
      cells!.map((cell, i) => {
        const [, forfeit, letter, opponentId] = /^(F)?(\D)(\d+)?$/.exec(cell)!;
        const [outcome, points] = meaning[letter as keyof typeof meaning];
        return { round: i + 1, outcome, points, opponentId, unplayed: forfeit === 'F' };
      }),
    ),
  );
  const rows = rankTable(cards, ['BUCHHOLZ', 'SONNEBORN_BERGER']);
  const figures = rows
    .toSorted((a, b) => Number(a.card.playerId) - Number(b.card.playerId))
    .map((row) => [row.card.points.valueOf(), ...row.workings().map(({ value }) => value)]);
  expect(figures).toEqual(sheet.map(([, expected]) => expected!.map(Number)));
  expect(show(rows.slice(0, 5))).toEqual([
    '1 2',
    '2 3 BUCHHOLZ',
    '3 4 BUCHHOLZ',
    '4 1 SONNEBORN_BERGER',
    '5 16 SONNEBORN_BERGER',
  ]);
});

test('when a tie-break among the tied splits a group, they start again for whoever stays tied', () => {
  // A, B and C beat each other in a ring. A leads on difference; B and C are level on it, and B beat C.
  const rows = rankTable(cardsOf('CBA', ['A5-1B', 'B5-2C', 'C5-3A']), ROUND_ROBIN);
  expect(show(rows)).toEqual(['1 A HEAD_TO_HEAD_DIFFERENCE', '2 B HEAD_TO_HEAD', '3 C HEAD_TO_HEAD']);
  expect(
    rows[2]!.workings().map((w) => `${w.tieBreak} ${w.addends.map((a) => `${a.opponentId}:${a.value}`)}`),
  ).toEqual([
    'HEAD_TO_HEAD B:0,A:1',
    'HEAD_TO_HEAD B:0',
    'HEAD_TO_HEAD_DIFFERENCE B:-3,A:2',
    'SONNEBORN_BERGER B:0,A:1',
  ]);
});

test('players who stay tied share a rank, above one whose results left the table', () => {
  const [a, b, c, d] = cardsOf('ABCD', ['B1-1C']);
  expect(show(rankTable([{ ...a!, struckOut: true }, b!, c!, d!], ROUND_ROBIN))).toEqual([
    '1 B',
    '1 C',
    '3 D',
    '4 A',
  ]);
});

test('ranks depend on neither the order of results nor the order of seeds', () => {
  const pairs = [...'ABCDE'].flatMap((a, i) => [...'ABCDE'.slice(i + 1)].map((b) => [a, b]));
  const matches = fc.tuple(
    ...pairs.map(([a, b]) => fc.tuple(fc.nat(2), fc.nat(2)).map(([x, y]) => `${a}${x}-${y}${b}`)),
  );
  const orders = matches.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: 10 })),
  );
  fc.assert(
    fc.property(orders, ([one, other]) => {
      const ranks = (players: string, list: string[]) =>
        show(rankTable(cardsOf(players, list), ROUND_ROBIN)).sort();
      expect(ranks('EDCBA', [...other])).toEqual(ranks('ABCDE', [...one]));
    }),
    { seed: 1 },
  );
});

test('the overall table adds up what each stage gave, by weight, with ties split', () => {
  const rows = (ranks: Record<string, number>) =>
    Object.entries(ranks).map(([playerId, rank]) => ({ playerId, rank }));
  const table = overallTable([
    { stageId: 'division', weight: 1, rows: rows({ A: 1, B: 2, C: 2, D: 4 }) },
    { stageId: 'series', weight: 0.5, rows: rows({ D: 1, B: 2, E: 3, A: 4 }) },
    { stageId: 'alone', weight: 1, rows: rows({ E: 1 }) },
  ]);
  expect(table.map((row) => `${row.rank} ${row.playerId} ${row.points.toFraction()}`)).toEqual([
    '1 A 100',
    '2 B 250/3',
    '3 C 50',
    '3 D 50',
    '5 E 50/3',
  ]);
  expect(table[1]!.shares[0]).toMatchObject({ stageId: 'division', rank: 2, below: 1, tied: 1, entrants: 4 });
});
