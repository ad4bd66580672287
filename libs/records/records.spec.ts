import { readFileSync } from 'node:fs';
import { loadDictionary } from '@throwdown/dictionary';
import { unwrap } from '@throwdown/kernel';
import fc from 'fast-check';
import {
  publishedGames,
  readRecord,
  type RecordOptions,
  refereeRecord,
  scoreRecord,
  writeRecord,
} from './index';

const fixture = (name: string) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));
const expected = JSON.parse(fixture('expected.json').toString());
const published = Object.fromEntries(publishedGames().map(({ title, text }) => [title, text]));
const lexicon = loadDictionary();

async function tryScore(source: string | Buffer, options?: RecordOptions) {
  const record = await readRecord(source, options);
  return record.ok ? scoreRecord(record.value, lexicon) : record;
}
const score = async (source: string | Buffer, options?: RecordOptions) =>
  unwrap(await tryScore(source, options));

describe('the published games', () => {
  it.each([
    ['Inaugural', 'Ryan', '1999-06-06', '1999-06-16', false],
    ['Palisades', 'Sean', '1999-06-23', '1999-07-02', true],
  ])('%s', async (title, coordinator, startedOn, endedOn, rated) => {
    expect(await score(published[title])).toEqual({
      ...expected[title.toLowerCase()],
      ...{ game: 'DIPLOMATIC_RPS', finished: true, ending: 'PLAYED_OUT', warnings: [] },
      ...{ title, coordinator, startedOn, endedOn, rated },
    });
  });

  it.each([
    [published.Superfly, 19],
    [fixture('superfly.csv'), 13],
  ])('Superfly, whose source miscounts (%#)', async (source, row) => {
    expect(await score(source)).toMatchObject({
      ...expected.superfly,
      warnings: [`Row ${row}, round 2: Rock is given as 6, but the throws make it 5. The throws count.`],
    });
  });

  it.each([
    ['Bundle v Cackle', 'Player 1', [2, 1], 'PLAYED_OUT'],
    ['Djinni', 'Player 2', [0, 1], 'CHALLENGE'],
  ])('%s', async (title, winner, [one, two], ending) => {
    const points = { 'Player 1': one, 'Player 2': two };
    expect(await score(published[title])).toMatchObject({
      game: 'WORD_RPS',
      winner,
      points,
      ending,
      warnings: [],
    });
  });

  it.each(Object.keys(published))('%s is written as a grid that reads the same', async (title) => {
    const record = unwrap(await readRecord(published[title]));
    const playerIds = record.players.map(({ name }) => name);
    const context = { matchId: 'm', playerIds, lexicon, startedAt: 0, endedAt: 0 };
    const csv = writeRecord(unwrap(refereeRecord(record, context)).match, record, (id) => id);
    expect(await score(csv)).toEqual({ ...(await score(published[title])), warnings: [] });
  });
});

describe('one game, as people write it', () => {
  const plain = 'Name,1,2\nAnn,R,P\nBob,R,R\nCy,S';
  it.each(
    Object.entries({
      'no header': 'Ann,R,P\nBob,R,R\nCy,S,',
      'no header, spaces': 'Ann r p\nBob r r\nCy s',
      'no header, numbered': '1,Ann,R,P\n2,Bob,R,R\n3,Cy,S',
      words: 'Player;Round 1;Round 2\nAnn;Rock;paper\nBob;ROCK;Rock\nCy;Scissors;-',
      'words and spaces': 'Ann Rock Paper\nBob Rock Rock\nCy Scissors\n\nAnn won with Paper',
      emoji: 'Ann ✊ ✋\nBob ✊🏽 🪨\nCy ✌️',
      lists: '- Ann: R, P\n- Bob: R, R\n- Cy: S',
      markdown:
        '# Cup\n\n| Name | 1 | 2 |\n|:--|---|---|\n| **Ann** | R | P |\n| Bob | R | R |\n| Cy | ~~S~~ | |',
      'a tab after the name only': 'Ann\tR P\nBob\tR R\nCy\tS',
      'a header that skips the row numbers': 'Name\t1\t2\n1\tAnn\tR\tP\n2\tBob\tR\tR\n3\tCy\tS',
      'a header that skips the names': '1,2\nAnn,R,P\nBob,R,R\nCy,S',
      'a header that stops short': 'Name,1\nAnn,R,P\nBob,R,R\nCy,S',
      'other columns': '#,Team,Name,R1,R2,Notes\n1,A,Ann,R,P,won\n2,B,Bob,R,R,\n3,A,Cy,S,,late again',
      'an empty first column': ',Name,1,2\n,Ann,R,P\n,Bob,R,R\n,Cy,S',
      'blank rows': 'Name,1,2\n\nAnn,R,P\n,,\nBob,R,R\n\nCy,S\n\n',
      'rounds down the page': 'Round,Ann,Bob,Cy\n1,R,R,S\n2,P,R,',
      'prose below': `${plain}\nGreat game, everyone!\nRock, paper, scissors\nWinner: Ann\nSee you on 3/4/99.`,
      'prose below spaces':
        '1 Ann R P\n2 Bob R R\n3 Cy S\nThanks, all. Rock, paper, scissors\n\nThanks to Mike S\nPlan B',
      'a title that reads like throws': 'Rock Paper Scissors\nAnn R P\nBob R R\nCy S',
      'tallies that count 1, 2': 'Ann,R,P\nBob,R,R\nCy,S\nRock,2,1\nPaper,0,1\nTotal,3,2\nDividend,0.5,1',
      'a dividend that became a date': `${plain}\nRatings Dividend,2-Jan,1-Jan`,
    }),
  )('%s', async (_, text) => {
    const { winner, rounds, changes } = await score(plain);
    expect(await score(text)).toMatchObject({ winner, rounds, changes, warnings: [], startedOn: null });
  });

  const names = [
    'Rock',
    'Total',
    'R',
    'Chris Rock',
    'Player 2',
    '50 Cent',
    'Malcolm X',
    'Mike S.',
    'Zoë',
    '李雷',
    'Name',
    'Ana de la Cruz',
    'Won',
    '__proto__',
    '007',
  ];
  it.each(names.flatMap((name) => [',', ' '].map((separator) => [name, separator])))(
    'a player called %s, parted by "%s"',
    async (name, separator) => {
      for (const header of ['Name,1,2\n', '']) {
        const text = `${header}${name},R,P\nBob,R,R\nCy,S\nRock,2,1`.replaceAll(',', separator);
        expect(await score(text)).toMatchObject({ winner: name, warnings: [] });
      }
    },
  );
});

describe('two players', () => {
  it.each([
    ['Player A B U N D\nPlayer B C A C K', 'Player A'],
    ['Ann,A, ,B,E\nBob,C,A,T,S', 'Bob'],
    ['Name 1 2\nAnn O U challenge\nBob S T', 'Ann'],
    ['Ann,O,U,out\nBob,S,T,challenge', 'Ann'],
    ['Round,Ann,Bob\n1,P,D\n2,R,J\n3,challenge,djinni', 'Bob'],
  ])('play Word RPS in %j', async (text, winner) => {
    expect(await score(text)).toMatchObject({ game: 'WORD_RPS', winner });
  });

  it('play the game that the record or the reader names', async () => {
    const grid = 'Ann,R,S,P\nBob,S,R,R';
    expect(await score(`Game: Classic RPS\n${grid}`)).toMatchObject({
      title: null,
      points: { Ann: 2, Bob: 1 },
    });
    expect(await score(`First to 3\n${grid}`, { game: 'CLASSIC_RPS' })).toMatchObject({
      winner: null,
      warnings: ['The record stops after round 3, before the game is over.'],
    });
  });
});

describe('dates', () => {
  const dated = (line: string, options?: RecordOptions) => tryScore(`${line}\nAnn,R\nBob,S`, options);
  it.each([
    ['(23/6/99 - 2/7/99)', '1999-06-23', '1999-07-02'],
    ['7/2/99 - 6/3/99', '1999-02-07', '1999-03-06'],
    ['6/6/26', '2026-06-06', '2026-06-06'],
    ['Played: 23.06.1999', '1999-06-23', '1999-06-23'],
    ['1999-06-23T10:00:00Z to 1999-07-02', '1999-06-23', '1999-07-02'],
    ['"June 23rd - July 2, 1999"', '1999-06-23', '1999-07-02'],
    ['6-16 June 1999', '1999-06-06', '1999-06-16'],
    ['Jun 6-16 1999', '1999-06-06', '1999-06-16'],
    ['12/28 - 1/3/2000', '1999-12-28', '2000-01-03'],
    ['23-Jun-99', '1999-06-23', '1999-06-23'],
  ])('%s', async (line, startedOn, endedOn) => {
    expect(unwrap(await dated(line))).toMatchObject({ startedOn, endedOn, warnings: [], title: null });
  });

  it('are read month first with a warning, unless an order is asked for', async () => {
    const guessed = { endedOn: '1999-07-02', warnings: [expect.stringContaining('month first')] };
    expect(unwrap(await dated('7/2/99'))).toMatchObject(guessed);
    expect(unwrap(await dated('7/2/99', { dateOrder: 'DAY_FIRST' }))).toMatchObject({
      endedOn: '1999-02-07',
      warnings: [],
    });
  });

  it.each(['2/30/99', '13/13/99', '6/23/99 - 23/7/99', '1999-07-02 to 1999-06-23'])(
    'refuses %s',
    async (line) => {
      expect(await dated(line)).toMatchObject({ error: { code: 'RECORD_DATE_INVALID' } });
    },
  );
});

describe('a faulty record is refused', () => {
  it.each([
    ['Name,1,2\nAnn,R,P\nBob,R,R\nCy,S,R', 'THROW_AFTER_ELIMINATION', /^Row 4, round 2 \(Cy\)/],
    ['Name,1,2\nAnn,R,P\nBob,R,\nCy,R,S', 'MISSING_THROW', /^Row 3, round 2 \(Bob\)/],
    ['Name,1\nAnn,R\nBob,S\nCy', 'MISSING_THROW', /^Row 4, round 1/],
    ['Name,1\nAnn,R\nBob,S\nCy,Lizard', 'INVALID_CHOICE', /^Row 4, round 1.*"Lizard"/],
    ['Cy,X\nAnn,R\nBob,S\nDi,S', 'INVALID_CHOICE', /^Row 1, round 1.*"X"/],
    ['Name,1\nAnn,R\nBob,S\nDi,S\nCy,?', 'INVALID_CHOICE', /^Row 5, round 1/],
    ['Name,1\nAnn,R\nBob,S\n\nCy,Q\nDi,S', 'INVALID_CHOICE', /^Row 5, round 1/],
    ['1 Ann R P\n2 Bob R X\n3 Cy S', 'INVALID_CHOICE', /^Row 2, round 2/],
    ['1 Ann R\n2 Bob S\n3 Di S\n4 Cy X', 'MISSING_THROW', /^Row 4, round 1.*"X" is not a throw/],
    ['Ann,R\nBob,S\n ANN ,S', 'DUPLICATE_PLAYER', /^Row 3: ANN is also in row 1/],
    ['Name,1\nAnn,R\n,S\nCy,S', 'RECORD_UNREADABLE', /^Row 3 has no name/],
    ['Name 1 2\nMike S R P\nBob R R\nCy S', 'RECORD_UNREADABLE', /^Row 2.*part of the name/],
    ['Name,1,3\nAnn,R,R\nBob,R,S', 'RECORD_UNREADABLE', /^Row 1: the header/],
    ['Name,1\nAnn,R\nBob,S\n\nName,1\nCy,R\nDi,S', 'RECORD_UNREADABLE', /^Row 5 starts a second table/],
    ['Round Ann Bob\n1 R R\n2 R S', 'RECORD_UNREADABLE', /^Row 1.*commas or tabs/],
    ['Ann,R,S,P\nBob,S,R,R', 'THROW_AFTER_END', /Game: Classic RPS/],
    ['Dear all,\nthe game is off.', 'RECORD_UNREADABLE', /^No throws/],
    ['Ann,R', 'TOO_FEW_PLAYERS', /not 1/],
  ])('%j', async (text, code, message) => {
    expect(await tryScore(text)).toEqual({
      ok: false,
      error: { code, message: expect.stringMatching(message) },
    });
  });

  it('and no text at all makes the reader throw', async () => {
    const piece = fc.constantFrom(
      ...'R P S NT X 1 2 Name Round Rock Ann challenge concede 7/2/99 " | : _ -'.split(' '),
    );
    const text = fc.array(fc.tuple(piece, fc.constantFrom(' ', ',', ',', '\t', '\n', '\n')), {
      size: 'medium',
    });
    await fc.assert(
      fc.asyncProperty(text, async (pieces) => {
        const result = await tryScore(pieces.flat().join(''));
        expect(result.ok || result.error.message).toBeTruthy();
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
