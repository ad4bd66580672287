// What is left after a restore. `npm run drill` shows what is left after kill -9.
import { publishedGames } from '@throwdown/records';
import { caughtUp, kcat, Machine, metric, newTopic } from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { Client, foundLeague, until } from '@throwdown/testing';
import { ratingsOf } from './play';

const machine = new Machine();
afterAll(() => machine.dispose());

test('after a restore, what Kafka holds of the abandoned history changes nothing', async () => {
  const [, palisades, superfly] = publishedGames().map(({ text }) => text);
  const topic = newTopic();
  const before = { ...topic, DATABASE_URL: await testPostgresUrl() };
  const old = await machine.start('serve --no-portal', before);
  const { id, slug, organizer } = await foundLeague(old.url, []);
  await machine.output(['backup', 'early'], before);
  await organizer.mutate('matchImport', { leagueId: id, text: palisades });
  await caughtUp(old);
  await old.service.stop();

  // A new group reads the topic from its start, so the abandoned events arrive just where new ones would.
  const after = { ...topic, DATABASE_URL: await testPostgresUrl(), KAFKA_GROUP: `${topic.KAFKA_TOPIC}.new` };
  await machine.output(['restore', 'early'], after);
  const restored = await machine.start('serve --no-portal', after);
  await until(() => metric(restored, 'throwdown_kafka_received_events_total'));
  expect(await ratingsOf(restored.url, slug)).toEqual([]);

  await new Client(restored.url, organizer.token).mutate('matchImport', { leagueId: id, text: superfly });
  await caughtUp(restored);
  const ratings = await ratingsOf(restored.url, slug);
  expect(ratings).toHaveLength(11);
  expect(ratings[0]).toMatchObject({ player: { name: 'TJ' }, exact: '46/7' });
  const epochs = (await kcat(topic)).map((line) => /"epoch":"(\w+)"/.exec(line)?.[1]);
  expect(new Set(epochs).size).toBe(2);
});
