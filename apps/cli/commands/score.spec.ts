import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { add, formatFraction, parseFraction } from '@throwdown/rating';
import iconv from 'iconv-lite';

const root = new URL('../../../', import.meta.url);
const { ratingsAfterAllThree, ...games } = JSON.parse(
  readFileSync(new URL('libs/records/fixtures/expected.json', root), 'utf8'),
);

function score(args: string[], input: string | Buffer = '') {
  const command = ['--import', 'tsx', 'apps/cli/main.ts', 'score', ...args];
  return spawnSync(process.execPath, command, { cwd: root, input, encoding: 'utf8' });
}

it('gives every elimination, dividend and rating of the published games', () => {
  const files = ['inaugural.txt', 'palisades.txt', 'superfly.txt', 'bundle-cackle.csv', 'djinni.csv'];
  const { status, stdout } = score(['--json', ...files.map((file) => `libs/records/assets/${file}`)]);
  const cards = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(cards).toMatchObject([
    games.inaugural,
    games.palisades,
    games.superfly,
    { game: 'WORD_RPS', winner: 'Player 1', points: { 'Player 1': 2, 'Player 2': 1 } },
    { game: 'WORD_RPS', winner: 'Player 2', ending: 'CHALLENGE' },
  ]);

  const ratings: Record<string, string> = {};
  for (const { changes = {} } of cards.filter(({ rated }) => rated)) {
    for (const [name, change] of Object.entries<string>(changes)) {
      ratings[name] = formatFraction(add(parseFraction(ratings[name] ?? '0'), parseFraction(change)));
    }
  }
  expect(ratings).toEqual(ratingsAfterAllThree);
});

it('says which code page it assumed, and takes the one it is given', () => {
  const record = iconv.encode('Łukasz,R,P\nJiří,R,R\nCy,S', 'windows-1250');
  expect(score(['-'], record).stdout).toMatch(/Warning: .*windows-1252.*encoding/);
  expect(JSON.parse(score(['--json', '--encoding', 'windows-1250', '-'], record).stdout)).toMatchObject({
    winner: 'Łukasz',
    rounds: [{ eliminated: ['Cy'] }, { eliminated: ['Jiří'] }],
    warnings: [],
  });
  expect(score(['--encoding', 'polish', '-'], record)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('That encoding is not known'),
  });
});

it('names the row and cause of a fault, goes on to the next file, and fails', () => {
  const { status, stdout, stderr } = score(
    ['-', 'missing.csv', 'libs/records/assets/djinni.csv'],
    'Ann,R,P\nBo,R,R\nCy,S,R',
  );
  expect(stderr).toMatch(/^-: Row 3, round 2 \(Cy\).*\nmissing.csv: There is no such file/m);
  expect(stdout).toContain('Winner: Player 2 (challenge)');
  expect(status).toBe(1);
});
