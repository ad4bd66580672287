// What is left after kill -9, and after a restore.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { publishedGames } from '@throwdown/records';
import type { Environment } from '@throwdown/settings';
import { privatePostgres, type Service } from '@throwdown/stack';
import { Client, foundLeague, testPostgresUrl, until } from '@throwdown/testing';
import { Machine, metric } from './machine';
import { ratingsOf, startMatch } from './play';
import { caughtUp, kcat, newTopic } from './topic';

const THROWS_BEFORE_KILL = 150;

const machine = new Machine();
afterEach(() => machine.killAll());
afterAll(() => machine.dispose());

/** Kills the site, and its database server if it has one, while players are throwing as fast as they can. */
async function killInMidThrow(settings: Environment, server?: Service): Promise<void> {
  const site = await machine.start('serve --no-portal', settings);
  const league = await foundLeague(site.url, [...'ABCDEFGH']);
  const players = Object.values(league.players);
  const matchId = await startMatch(league, players, { closeEarly: false });
  const acknowledged: string[] = [];
  let round = 1;
  const playRound = async (): Promise<void> => {
    const input = { matchId, round, choice: 'ROCK' };
    const throws = players.map(async (player) => {
      acknowledged.push((await player.mutate('throwSubmit', input, 'commitment')).commitment);
      if (acknowledged.length === THROWS_BEFORE_KILL)
        await Promise.all([site.service.kill(), server?.kill()]);
    });
    await Promise.allSettled(throws);
    await league.organizer.mutate('roundClose', { matchId, round });
    round++;
  };
  await expect(
    (async () => {
      for (;;) await playRound();
    })(),
  ).rejects.toThrow('fetch failed');
  expect(acknowledged.length).toBeGreaterThanOrEqual(THROWS_BEFORE_KILL);

  await server?.start();
  await site.service.start();
  await machine.output(['backup', '--force', 'after-the-kill'], settings);
  const stored = gunzipSync(readFileSync(machine.path('after-the-kill'))).toString();
  expect(acknowledged.filter((commitment) => !stored.includes(commitment))).toEqual([]);
  const { match } = await league.organizer.mutate(
    'roundClose',
    { matchId, round },
    `match { round(number: ${round}) { tally { count } } }`,
  );
  expect(match.round.tally[0].count).toBeGreaterThanOrEqual(
    acknowledged.length - (round - 1) * players.length,
  );
  await until(async () => (await metric(site, 'throwdown_consumer_lag_events')) === 0);
}

test('after kill -9, an embedded site has every acknowledged throw', () => killInMidThrow({}));

test('after kill -9 of the site and of PostgreSQL, every acknowledged throw is there', async () => {
  const { url, service } = await privatePostgres(machine.path(''));
  await service.start();
  await killInMidThrow({ DATABASE_URL: url }, service).finally(() => service.stop());
});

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
