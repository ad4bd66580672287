import { readFileSync } from 'node:fs';
import { unwrap } from '@throwdown/kernel';
import { toCsv } from '@throwdown/sheets';
import fc from 'fast-check';
import { readRecords } from '../read-records';
import { readResults } from './read-results';

const attempt = (source, options = {}) => readResults(source, { game: 'WORD_RPS', ...options });

/** Each result with its winner first, and then each problem. */
async function read(source, options = {}) {
  const { results, problems } = unwrap(await attempt(source, options));
  const told = results.map(({ day, names, points, winner }) => {
    const inOrder = (pair) => (winner === 1 ? pair.toReversed() : pair);
    return `${day} ${inOrder(names).join(winner === null ? ' = ' : ' > ')} ${points && inOrder(points).join('-')}`;
  });
  return [...told, ...problems.map(({ row, message }) => `Row ${row}: ${message}`)];
}

it.each([
  'Club results 2016-17,,,\nDate,Winner,Loser,Score\n2016-09-14,Ann Lee,Bo,2–1\n\nTotal,1',
  'Loser;Winner;Loser score;Winner score;Played on\nBo;Ann Lee;1;2;14.9.2016',
  'Date\tPlayer1\tScore1\tPlayer2\tScore2\n9/14/16 7:30 PM\tBo\t1\tAnn Lee\t2',
  'Date,Player,Score,Player,Score\n"Wed, 14th September 2016",Bo,1.0,Ann Lee,2.0',
  'Date,Home,Away,Result\n14-Sep-16,Bo,Ann Lee,1 : 2',
  'When,Player,Opponent,Result,Opponent points,Points\n42627,Bo,Ann Lee,L,2,1',
  'Date,P1,P2,Winner,Score\n20160914,Bo,Ann Lee,ann lee,1-2',
  'Date,Winner,Loser,Score\n"Sep 14, 2016",Ann Lee,Bo,02-Jan',
  'Date,Winner,Loser,Score\n2016-09-14,Cy,bye,\n,Ann Lee,Bo,2016-01-02',
  '| Date | Winner | Loser | Score |\n|---|---|---|---|\n| 2016-09-14 | Ann Lee | Bo | 2-1 |',
  'Bo,1,2,Ann Lee,14/9/2016',
  '14/9/2016 Bo 1-2 Ann Lee',
  'Wed 14 Sep 2016: Ann Lee beat Bo 2-1',
  'Club night, 14 September 2016\n- Bo v Ann Lee (1:2)',
])('reads %j', async (text) => {
  expect(await read(text)).toEqual(['2016-09-14 Ann Lee > Bo 2-1']);
});

it('reads draws, wins with no score and walkovers', async () => {
  const text = 'White,Black,Winner,Score\nAnn,Bo,draw,1-1\nAnn,Bo,,½-½\nAnn,Bo,Bo,\nAnn,Bo,Ann,w/o';
  expect(await read(text)).toEqual([
    'null Ann = Bo 1-1',
    'null Ann = Bo null',
    'null Bo > Ann null',
    'null Ann > Bo 0-0',
  ]);
});

it('takes the order of day and month from the whole file, and asks if that leaves it open', async () => {
  const dated = (...dates) => ['Date,Winner,Loser', ...dates.map((date) => `${date},A,B`)].join('\n');
  const days = async (text, options) =>
    (await read(text, options)).map((line) => line.replace(' A > B null', ''));
  expect(await days(dated('3/4/2016', '13/4/2016'))).toEqual(['2016-04-03', '2016-04-13']);
  expect(await days(dated('3/4/2016', '4/13/2016'))).toEqual(['2016-03-04', '2016-04-13']);
  expect(await days(dated('3.4.2016'))).toEqual(['2016-04-03']);
  expect(await attempt(dated('4/4/2016', '3/4/2016'))).toMatchObject({
    error: {
      code: 'AMBIGUOUS_DATE',
      field: 'dateOrder',
      message: expect.stringContaining('Row 3: 3/4/2016 could be 3 April 2016 or 4 March 2016'),
    },
  });
  expect(await days(dated('3/4/2016', '13/4/2016'), { dateOrder: 'MONTH_FIRST' })).toEqual([
    '2016-03-04',
    'Row 3: "13/4/2016" is no date when it is read month first, as the others are.',
  ]);
});

it('reports every bad row', async () => {
  const rows = [
    ',A,B,2-0',
    '2016-02-30,A,B,2-0',
    '14 Sep,A,B,2-0',
    'soon,A,B,2-0',
    '2016-09-14,A,,2-0',
    '2016-09-14,A,B,1-2',
    '2016-09-14,A,B,two',
    ',A',
  ];
  expect(await read(['Date,Winner,Loser,Score', ...rows].join('\n'))).toEqual([
    'Row 2: It has no date.',
    'Row 3: "2016-02-30" is a day that does not exist.',
    'Row 4: "14 Sep" has no year.',
    'Row 5: "soon" is not a date. Write it as 2016-09-14.',
    'Row 6: It needs the names of two players.',
    'Row 7: A is the winner, but the score is 1-2.',
    'Row 8: "two" is not a score. Give both players\' points, as in 2-1.',
    'Row 9: It needs the names of two players.',
  ]);
  expect(await read('Player 1,Score 1,Player 2,Score 2\nA,n/a,B,1\nA,,B,1')).toEqual([
    expect.stringContaining('Row 2: "n/a" is not a score.'),
    expect.stringContaining('Row 3: Half of the score is missing.'),
  ]);
  expect(await read('Home,Away,Score\nA,B,02-Jan')).toEqual([
    expect.stringContaining('turned the score into the date'),
  ]);
});

it('gives back any results that were written as CSV', async () => {
  const name = fc.stringMatching(/^[=A-Zé李][a-z,;"'|]{0,6}( [A-Z][a-z,]{1,5})?z$/);
  const day = fc
    .date({ min: new Date('1970-01-01'), max: new Date('2026-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(day, name, name, fc.nat(30), fc.nat(30)), { minLength: 1 }),
      async (rows) => {
        const { results } = unwrap(
          await attempt(Buffer.from(toCsv([['Date', 'Home', 'Away', 'Home score', 'Away score'], ...rows]))),
        );
        expect(results.map((each) => [each.day, ...each.names, ...each.points])).toEqual(rows);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

it('never throws', async () => {
  const piece = fc.constantFrom(
    ...'Date Winner Loser Score Ann Bo 2-1 1 3/4/16 2016-09-14 beat v " , , , ; \n \n'.split(' '),
    ' ',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { size: 'medium' }), async (pieces) => {
      const answer = await attempt(pieces.join(''));
      expect(answer.ok ? 'RESULTS_READ' : answer.error.code).toMatch(/^(FILE_|RESULTS_|AMBIGUOUS_DATE)/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('several grids in one text', () => {
  const gridsIn = async (text) => unwrap(await readRecords(text, {})).map((found) => unwrap(found.read()));

  it.each(['', '\n', '\nA good game.\n\n'])(
    'keeps each with its heading and tallies, parted by %j',
    async (gap) => {
      const texts = ['inaugural', 'palisades', 'superfly'].map((name) =>
        readFileSync(new URL(`../assets/${name}.txt`, import.meta.url), 'utf8'),
      );
      const facts = ({ title, endedOn, rated, players, tallies }) => [
        title,
        endedOn,
        rated,
        players.length,
        tallies.length,
      ];
      const alone = await Promise.all(texts.map(gridsIn));
      expect((await gridsIn(texts.join(gap))).map(facts)).toEqual(alone.flat().map(facts));
    },
  );

  it('parts them at their headers, and keeps the numbers of their rows', async () => {
    const grids = await gridsIn('2016-09-14\nName,1\nAnn,R\nBo,S\n\n2016-09-21\nName,1\nAnn,R\nCy,P');
    expect(grids.map(({ endedOn, players }) => [endedOn, players[1].row])).toEqual([
      ['2016-09-14', 4],
      ['2016-09-21', 9],
    ]);
  });
});
