import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, utimesSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  AutomaticBackups,
  backUp,
  checkBackup,
  newestBackup,
  restore,
  type RestorePlan,
} from '@throwdown/backup';
import { type Database, migrate, type Migrations, sql, storedVersions } from '@throwdown/database';
import { features } from '@throwdown/features';
import { migrationsOf } from '@throwdown/runtime';
import { Client, testDatabase, type TestLeague, TestSite } from '@throwdown/test-site';

const DAY_MS = 24 * 60 * 60 * 1000;
const AWKWARD = 'Zoë "☂"\n\\N\t],[ \u2028 🪨';

/** A feature that knows nothing of backups, with every kind of column and rule that could trip one. */
const notes: Migrations = {
  name: 'notes',
  steps: [
    `create table z_folders (id int generated always as identity primary key, name text);
     insert into z_folders (name) values ('made by a migration');
     create table "a notes" (
       folder_id int references z_folders, body text, size int generated always as (length(body)) stored,
       tags text[], extra jsonb, blob bytea, ratio float8, big bigint, at timestamptz, sent boolean)`,
  ],
};
const upgradedNotes = { ...notes, steps: [...notes.steps, 'alter table "a notes" rename body to words'] };
const plan: RestorePlan = { migrations: [...migrationsOf(features), notes], afterwards: [] };

const folder = mkdtempSync(join(tmpdir(), 'throwdown-backup-'));
const file = join(folder, 'site.backup');
let site: TestSite;
let league: TestLeague<'Ann' | 'Bo'>;
let target: Database;

const openTarget = async (): Promise<Database> => ({ ...target, close: async () => undefined });
const textOf = (path: string): string => gunzipSync(readFileSync(path)).toString();
const epochOf = async (db: Database): Promise<string> =>
  String((await db.query(sql`select epoch from log_epoch`))[0]?.['epoch']);

function variant(content: string | Buffer): string {
  const path = join(folder, 'variant');
  writeFileSync(path, content);
  return path;
}

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo']);
  await site.settle();
  await migrate(site.db, plan.migrations);
  await site.db.query(sql`insert into z_folders (name) values (null)`);
  await site.db.query(sql`
    insert into "a notes" (folder_id, body, tags, extra, blob, ratio, big, at, sent)
    select 2, ${AWKWARD}::text || n, array['a,b', null, ''], '{"n": [1e400, null]}', decode('00ff', 'hex'),
      0.1::float8 + 0.2, 9007199254740993, '1999-03-04 05:06:07.123456+02', false
    from generate_series(1, 4500) n`);
  await backUp(site.db, file);
  target = await testDatabase();
});

beforeEach(() => target.transaction((tx) => tx.script('drop schema public cascade; create schema public')));

afterAll(async () => {
  await Promise.all([site.stop(), target.close()]);
  rmSync(folder, { recursive: true });
});

test('only its owner can read a backup', () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a restored site has every row of every table, in a new epoch', async () => {
  await restore(file, openTarget, plan);
  const again = join(folder, 'again.backup');
  await backUp(target, again);

  const rows = async (path: string, db: Database): Promise<string[]> =>
    textOf(path)
      .replaceAll(await epochOf(db), 'EPOCH')
      .split('\n')
      .slice(1, -2)
      .sort();
  expect(await rows(again, target)).toEqual(await rows(file, site.db));
  expect(await epochOf(target)).not.toBe(await epochOf(site.db));
  expect(await target.query(sql`select count(*) from "a notes" where starts_with(body, ${AWKWARD})`)).toEqual(
    [{ count: 4500 }],
  );
});

test('keys, counters and the guard on the log are back in force', async () => {
  await restore(file, openTarget, plan);
  expect(await target.query(sql`insert into z_folders (name) values ('new') returning id`)).toEqual([
    { id: 3 },
  ]);
  await expect(target.query(sql`insert into "a notes" (folder_id) values (99)`)).rejects.toThrow(
    'foreign key',
  );
  await expect(target.query(sql`delete from events`)).rejects.toThrow('append-only');
});

test("an older backup is upgraded, and then each feature's hook runs", async () => {
  await restore(file, openTarget, {
    migrations: [...migrationsOf(features), upgradedNotes],
    afterwards: [(tx) => tx.script('update "a notes" set sent = true where words is not null')],
  });
  expect(await target.query(sql`select distinct sent from "a notes"`)).toEqual([{ sent: true }]);
});

test('a restore that fails at the last step leaves the database empty', async () => {
  const afterwards = [() => Promise.reject(new Error('No room.'))];
  await expect(restore(file, openTarget, { ...plan, afterwards })).rejects.toThrow('No room.');
  expect((await storedVersions(target)).size).toBe(0);
});

test('a database that is not empty is left as it was', async () => {
  await target.query(sql`create table theirs as select 1 as n`);
  await expect(restore(file, openTarget, plan)).rejects.toThrow('The database is not empty.');
  expect((await storedVersions(target)).size).toBe(0);
});

test.each<[string, () => string, string]>([
  [
    'cut in half',
    () => variant(readFileSync(file).subarray(0, statSync(file).size / 2)),
    'cut off or damaged',
  ],
  ['short of its last byte', () => variant(readFileSync(file).subarray(0, -1)), 'cut off or damaged'],
  ['cut at a line', () => variant(gzipSync(textOf(file).replace(/.*\n$/, ''))), 'cut off or damaged'],
  ['with a changed row', () => variant(gzipSync(textOf(file).replace('Ann', 'Eve'))), 'cut off or damaged'],
  [
    'in a newer format',
    () => variant(textOf(file).replace('"version":1', '"version":2')),
    'from a newer Throwdown',
  ],
  ['of another kind', () => variant('name,email\n'), 'is not a Throwdown backup'],
  ['that is empty', () => variant(''), 'is not a Throwdown backup'],
  ['that is missing', () => join(folder, 'none'), 'cannot be read: no such file or directory.'],
  ['that is a folder', () => folder, 'cannot be read'],
])('a file %s is refused before the database is opened', async (_, path, message) => {
  await expect(restore(path(), () => Promise.reject(new Error('Opened.')), plan)).rejects.toThrow(message);
});

test("a newer release's backup is refused before the database is opened", async () => {
  const older = { migrations: migrationsOf(features), afterwards: [] };
  await expect(restore(file, () => Promise.reject(new Error('Opened.')), older)).rejects.toThrow(
    'This data is from a newer Throwdown (notes, version 1).',
  );
});

test('a backup that was unzipped on the way is still good', async () => {
  expect(await checkBackup(variant(textOf(file)))).toEqual(await checkBackup(file));
});

test('a place that cannot be written is named', async () => {
  const path = join(folder, 'none', 'x');
  await expect(backUp(site.db, path)).rejects.toThrow(
    `${path} cannot be written: no such file or directory.`,
  );
});

test('an embedded site keeps one backup a day for a week, and leaves other files alone', async () => {
  await migrate(target, [notes]);
  const data = join(folder, 'daily');
  const backups = new AutomaticBackups(target, join(data, 'backups'));
  const start = Date.parse('2027-01-01T03:00:00Z');
  await backups.daily(start);
  writeFileSync(join(data, 'backups', 'daily-mine.backup'), '');
  for (let half = 1; half < 20; half++) await backups.daily(start + (half * DAY_MS) / 2);
  expect(readdirSync(join(data, 'backups'))).toEqual([
    ...['04', '05', '06', '07', '08', '09', '10'].map((day) => `daily-2027-01-${day}T030000Z.backup`),
    'daily-mine.backup',
  ]);
});

test('a backup that is dated in the future neither puts off the next nor pushes out good ones', async () => {
  await migrate(target, [notes]);
  const place = join(folder, 'jump');
  const backups = new AutomaticBackups(target, place);
  const start = Date.parse('2027-01-01T03:00:00Z');
  expect(await newestBackup(place, start)).toBeNull();
  await backups.daily(start);
  await backups.daily(start + 365 * DAY_MS);
  for (let hour = 1; hour <= 30; hour++) await backups.daily(start + (hour * DAY_MS) / 24);
  expect(readdirSync(place)).toEqual(
    ['2027-01-01', '2027-01-02', '2028-01-01'].map((day) => `daily-${day}T030000Z.backup`),
  );
  expect(await newestBackup(place, start + 2 * DAY_MS)).toEqual({
    path: join(place, 'daily-2027-01-02T030000Z.backup'),
    madeAt: start + DAY_MS,
  });
});

test('what a killed backup left is removed, though no backup is due, and nothing else is', async () => {
  await migrate(target, [notes]);
  const place = join(folder, 'killed');
  const backups = new AutomaticBackups(target, place);
  await backups.daily(0);
  const draft = (name) => `${name}.throwdown-${randomUUID()}.partial`;
  const kept = [draft('being-written'), 'film.partial'];
  const [automatic, abandoned] = ['before-upgrade-2027-01-01T030000Z.backup.1.partial', draft('monday')];
  for (const name of [...kept, automatic, abandoned, draft('daily-1970-01-01T000001Z.backup'), draft('mine')])
    writeFileSync(join(place, name), '');
  for (const name of [abandoned, 'film.partial']) utimesSync(join(place, name), 0, 0);

  expect([await backups.daily(1000), await backups.beforeUpgrade([notes], 1000)]).toEqual([null, null]);
  await backUp(target, join(place, 'mine'));
  expect(readdirSync(place).filter((name) => name.endsWith('.partial'))).toEqual(kept);
});

test('processes that share a database and a folder make one daily backup between them', async () => {
  await migrate(target, [notes]);
  const place = join(folder, 'shared');
  // PGlite has one process.
  const workers = target.channel ? [0, 1, 2] : [0];
  const made = await Promise.all(workers.map((n) => new AutomaticBackups(target, place).daily(n * 1000)));
  expect([made.filter(Boolean).length, readdirSync(place).length]).toEqual([1, 1]);
});

test('an embedded site is backed up before a migration, and only then', async () => {
  const backups = new AutomaticBackups(target, join(folder, 'upgrade'));
  expect(await backups.beforeUpgrade([notes], 0)).toBeNull();
  await migrate(target, [notes]);
  expect(await backups.beforeUpgrade([notes], 0)).toBeNull();
  const made = await backups.beforeUpgrade([upgradedNotes], 0);
  expect((await checkBackup(String(made))).migrations).toEqual({ notes: 1 });
});

test('people carry on in a restored site without signing in again', async () => {
  await restore(file, openTarget, plan);
  const restored = await TestSite.start({
    db: await openTarget(),
    features: [...features, { name: notes.name, migrations: notes.steps }],
  });
  try {
    const organizer = new Client(restored.url, league.organizer.token);
    const { player } = await organizer.mutate(
      'playerAdd',
      { leagueId: league.id, name: 'Cy' },
      'player { name }',
    );
    expect(player).toEqual({ name: 'Cy' });
    await restored.settle();
  } finally {
    await restored.stop();
  }
});
