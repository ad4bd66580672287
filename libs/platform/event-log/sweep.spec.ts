import { migrate, Signals, sql } from '@throwdown/database';
import { ok } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import { pino } from 'pino';
import { EventLog, factStream, logMigrations, Sweep } from '.';

let db;
afterAll(() => db.close());

test('after its first run, a sweep looks only at leagues that have moved or were behind', async () => {
  db = await testDatabase();
  await migrate(db, [logMigrations]);
  const log = await EventLog.open(db, await Signals.open(db.channel, pino()), () => 0, {});
  const append = (id) =>
    log.append(id, {}, async (unit) =>
      ok(await unit.emit(factStream('note'), id, [{ type: 'Noted', data: {} }]).then(() => ({}))),
    );
  for (const id of ['behind', 'busy', 'idle']) await append(id);
  await db.query(sql`update league_heads set moved_at = now() - interval '1 day'`);

  let behind = ['behind'];
  let seen;
  const sweep = new Sweep(async (heads) => {
    const rows = await db.query(sql`select league_id from ${heads} h order by 1`);
    seen = rows.map(({ leagueId }) => leagueId);
    return rows.filter(({ leagueId }) => behind.includes(leagueId));
  });
  const look = () => sweep.run().then(() => seen);

  expect(await look()).toEqual(['behind', 'busy', 'idle']);
  expect(await look()).toEqual(['behind']);
  await append('busy');
  behind = [];
  expect(await look()).toEqual(['behind', 'busy']);
  expect(await look()).toEqual(['busy']);
  sweep.lookEverywhereNext();
  expect(await look()).toEqual(['behind', 'busy', 'idle']);
});
