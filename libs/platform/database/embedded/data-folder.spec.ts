import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DataFolderLocked, openDataFolder, sql } from '..';
import { connectToPglite } from './client';
import { openDurably } from './durable';
import { createDatabase } from './empty-database';
import { servePglite } from './server';

const folder = fs.mkdtempSync(join(tmpdir(), 'throwdown-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

test('a data folder has one owner, finishes its work when closed, and opens again', async () => {
  const db = await openDataFolder(folder);
  await expect(openDataFolder(folder)).rejects.toThrow(DataFolderLocked);
  await db.query(sql`create table throws (n int primary key)`);
  const settings = sql`select current_setting('fsync') as fsync, current_setting('wal_sync_method') as method`;
  expect(await db.query(settings)).toEqual([{ fsync: 'on', method: 'fsync' }]);
  await db.query(sql`insert into throws values (1)`);
  await expect(db.query(sql`insert into throws values (1)`)).rejects.toMatchObject({
    code: '23505',
    constraint: 'throws_pkey',
  });
  const unfinished = db.transaction(async (tx) => {
    for (let n = 2; n <= 5; n++) await tx.query(sql`insert into throws values (${n})`);
  });
  await Promise.all([db.close(), unfinished]);
  await expect(db.query(sql`select`)).rejects.toThrow('closed');

  const again = await openDataFolder(folder);
  expect(await again.query(sql`select count(*) from throws`)).toEqual([{ count: 5 }]);
  await again.close();
});

test('each commit is synced to disk before it is acknowledged', async () => {
  // The parts of the database's thread, put together on this one, where its calls can be seen.
  const path = join(folder, 'synced');
  await createDatabase(path);
  const pglite = await openDurably(path);
  const { port1, port2 } = new MessageChannel();
  servePglite(pglite, port1);
  const db = connectToPglite(port2, () => pglite.close().finally(() => port2.close()));
  await db.query(sql`create table throws (n int)`);

  const fsync = jest.spyOn(fs, 'fsyncSync');
  for (let n = 1; n <= 5; n++) {
    const insert = sql`insert into throws values (${n})`;
    for (const commit of [() => db.query(insert), () => db.transaction((tx) => tx.send(insert))]) {
      fsync.mockClear();
      await commit();
      expect(fsync).toHaveBeenCalled();
    }
  }
  await db.close();
});

test('a database that cannot go on ends the process, saying why', async () => {
  const doomed = join(folder, 'doomed');
  const script = `
    import { rmSync } from 'node:fs';
    import { openDataFolder, raw } from '@throwdown/database';
    const db = await openDataFolder(process.argv[1]);
    rmSync(process.argv[1] + '/database/pg_wal', { recursive: true });
    await db.query(raw('select pg_switch_wal()'));
    await db.query(raw('create table throws (n int)'));`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script, doomed];
  await expect(promisify(execFile)(process.execPath, args, { timeout: 100_000 })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^throwdown: The embedded database has stopped: could not .*pg_wal.*\n$/),
  });

  await expect(openDataFolder(doomed)).rejects.toThrow(/cannot be opened: .*pg_wal/);
});

test('a folder that cannot be made is named', async () => {
  fs.writeFileSync(join(folder, 'file'), '');
  await expect(openDataFolder(join(folder, 'file', 'data'))).rejects.toThrow('DATA_DIR cannot be used');
});
