import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until } from '@throwdown/testing';
import { openDataFolder, sql } from '..';

const MB = 2 ** 20;
const folder = fs.mkdtempSync(join(tmpdir(), 'throwdown-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

describe('a table that is rewritten again and again', () => {
  const warnings = [];
  let db;
  beforeAll(async () => {
    const logger = { debug() {}, warn: (fields, message) => warnings.push([message, fields]) };
    db = await openDataFolder(folder, { logger });
    await db.query(
      sql`create table beats as select n, repeat('x', 1000) as filler from generate_series(1, 2000) n`,
    );
  });
  afterAll(() => db.close());

  const rewrite = (tx) => tx.query(sql`update beats set filler = reverse(filler || '')`);
  const stats = async () =>
    (await db.query(sql`select *, pg_relation_size(relid) as bytes from pg_stat_user_tables`))[0];

  test('is vacuumed and analyzed in a lull', async () => {
    await db.transaction(rewrite, { urgent: true });
    await until(async () => (await stats()).vacuumCount > 0 && (await stats()).analyzeCount > 0);
  });

  test('keeps its size, and that of the log, through a rush that has no lull', async () => {
    // Without upkeep the table would come to 170 MB, and the log to more.
    await Promise.all(Array.from({ length: 75 }, () => db.transaction(rewrite, { urgent: true })));
    expect((await stats()).bytes).toBeLessThan(50 * MB);
    const [log] = await db.query(sql`select sum(size)::int8 as bytes from pg_ls_waldir()`);
    expect(log.bytes).toBeLessThanOrEqual(80 * MB);
    expect(warnings.filter(([message]) => !message.includes('nearly full'))).toEqual([]);
  });
});

test.each([
  ['spins', 'do $$ begin loop end loop; end $$'],
  ...(process.platform === 'win32' ? [] : [['waits for a dead disk', "select pg_read_file('pipe')"]]),
])('a database that %s ends the process, saying so', async (_, statement) => {
  const script = `
    import { execSync } from 'node:child_process';
    import { openDataFolder, raw } from '@throwdown/database';
    const db = await openDataFolder(process.argv[1], { hungMs: 600 });
    if (process.argv[2].includes('pipe')) {
      // PGlite opens only what it has once seen to be a plain file.
      const cwd = process.argv[1] + '/database';
      execSync('touch pipe', { cwd });
      await db.query(raw(process.argv[2]));
      execSync('rm pipe && mkfifo pipe', { cwd });
    }
    await db.query(raw(process.argv[2]));`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script, folder, statement];
  await expect(promisify(execFile)(process.execPath, args, { timeout: 100_000 })).rejects.toMatchObject({
    killed: false,
    stderr: 'throwdown: The embedded database has stopped: it has not answered for 0.6 seconds.\n',
  });
});
