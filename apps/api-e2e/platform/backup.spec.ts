import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { AutomaticBackups, backUp, checkBackup, restore, type RestorePlan } from '@throwdown/backup';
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
  const backups = new AutomaticBackups(target, data);
  const start = Date.parse('2027-01-01T03:00:00Z');
  await backups.daily(start);
  writeFileSync(join(data, 'backups', 'daily-mine.backup'), '');
  for (let half = 1; half < 20; half++) await backups.daily(start + (half * DAY_MS) / 2);
  expect(readdirSync(join(data, 'backups'))).toEqual([
    ...['04', '05', '06', '07', '08', '09', '10'].map((day) => `daily-2027-01-${day}T030000Z.backup`),
    'daily-mine.backup',
  ]);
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
