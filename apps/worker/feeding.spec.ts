import { consumerMigrations, Consumers } from '@throwdown/consumers';
import { migrate, Signals } from '@throwdown/database';
import { EventLog, factStream, logMigrations, newId } from '@throwdown/event-log';
import { ok } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import { pino } from 'pino';
import { sweeper } from './feeding';

let db;
afterAll(() => db.close());

test('with Kafka up, the log feeds a league that stands still, and not one whose delivery is slow', async () => {
  db = await testDatabase();
  await migrate(db, [logMigrations, consumerMigrations]);
  const logger = pino();
  const signals = await Signals.open(db.channel, logger);
  const log = await EventLog.open(db, signals, () => 0, { Noted: {} });
  for (const leagueId of ['slow', 'slow', 'lost'])
    await log.append(leagueId, {}, async (unit) => {
      unit.start(factStream('note'), newId(), [{ type: 'Noted', data: {} }]);
      return ok({});
    });
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  const react = async (_, __, leagueId) => leagueId === 'slow' && held;
  const reactors = [{ name: 'listener', handles: ['Noted'], react }];
  const consumers = new Consumers({ db, signals, log, logger }, null, [], reactors);
  const sweep = sweeper(consumers, { down: false });
  const behind = async () => (await consumers.lag()).map(({ leagueId }) => leagueId).sort();

  const delivery = consumers.deliver('slow', await log.read('slow', 0, 1));
  await sweep();
  expect(await behind()).toEqual(['lost', 'slow']);
  await sweep();
  expect(await behind()).toEqual(['slow']);
  letGo();
  await delivery;
  await consumers.idle();
  expect(consumers.filledFromLog).toBe(1);
});
