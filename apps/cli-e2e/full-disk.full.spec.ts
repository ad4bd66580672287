import { join } from 'node:path';
import { openDataFolder, raw, sql } from '@throwdown/database';
import { Machine, metric, SmallDisk } from '@throwdown/stack';
import { Client, foundLeague, until } from '@throwdown/testing';

let machine: Machine;
let disk: SmallDisk;
let settings: { DATA_DIR: string };

beforeEach(async () => {
  machine = new Machine();
  disk = await SmallDisk.mount(machine, 240);
  settings = { DATA_DIR: join(disk.path, 'data') };
});
afterEach(() => machine.dispose());

test('a site on a full disk reads, refuses writes by name and recovers unaided', async () => {
  const site = await machine.start('serve --no-portal', settings);
  const logged = (text: string) => until(() => site.service.output().includes(text));
  await logged('The disk is nearly full');
  const { id, organizer, players } = await foundLeague(site.url, ['Ann', 'Bo']);
  const playerIds = [players.Ann.playerId, players.Bo.playerId];
  const terms = { leagueId: id, game: 'CLASSIC_RPS', playerIds };
  const matchId = (await organizer.mutate('matchStart', terms, 'match { id }')).match.id;
  const rock = { matchId, round: 1, choice: 'ROCK' };
  await players.Ann.mutate('throwSubmit', rock);
  const read = async () =>
    (await new Client(site.url).query(`{ match(id: "${matchId}") { closedRoundCount finished } }`)).match;

  disk.fill();
  await expect(players.Bo.mutate('throwSubmit', rock)).rejects.toThrow(/disk is full.*"code":"DISK_FULL"/);
  await logged('The disk is full');
  expect(await read()).toEqual({ closedRoundCount: 0, finished: false });
  expect(await metric(site, 'throwdown_disk_free_bytes')).toBeLessThan(2 ** 21);
  expect(await machine.output(['backup', machine.path()], settings)).toContain('Backed up');

  disk.free();
  await logged('The disk has room again');
  await players.Bo.mutate('throwSubmit', rock);
  expect((await read()).closedRoundCount).toBeGreaterThan(0);

  disk.fill();
  await site.service.kill();
  await expect(site.service.start()).rejects.toThrow(
    `throwdown: The disk that holds ${settings.DATA_DIR} is full`,
  );
  expect(await machine.output(['backup', machine.path()], settings)).toContain('Backed up');
  disk.free();
  await site.service.start();
  expect((await read()).closedRoundCount).toBeGreaterThan(0);
}, 240_000);

test('a first start on a full disk names it, and leaves nothing in the way of the next', async () => {
  disk.fill();
  await expect(openDataFolder(settings.DATA_DIR)).rejects.toThrow(
    `The disk that holds ${settings.DATA_DIR} is full`,
  );
  disk.free();
  await (await openDataFolder(settings.DATA_DIR)).close();
});

test('the database outlives a disk that fills just as its log needs a new file', async () => {
  const db = await openDataFolder(settings.DATA_DIR);
  const logFiles = async () => (await db.query(sql`select from pg_ls_waldir()`)).length;
  await db.query(sql`create table throws (n int)`);
  const before = await logFiles();
  await db.transaction(async (tx) => {
    await tx.query(sql`insert into throws values (1)`);
    await tx.query(raw('select pg_switch_wal()'));
    disk.fill();
  });
  expect(await logFiles()).toBe(before + 1);
  await expect(db.query(sql`insert into throws values (2)`)).rejects.toMatchObject({ code: '53100' });
  expect(await db.query(sql`select n from throws`)).toEqual([{ n: 1 }]);
  await db.close();
});
