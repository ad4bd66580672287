import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, sql } from '@throwdown/database';
import { metric, privateKafka } from '@throwdown/stack';
import { until } from '@throwdown/testing';
import kafkajs from 'kafkajs';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { check, inTurn, percentile, timed } from '../measure';
import { Visitor } from '../clients/visitor';

// Longer than a subscription's quiet period, so that a sample does not wait out the one before.
const PAUSE_MS = 120;

const RATINGS = `subscription ($leagueId: ID!) {
  ratingsUpdated(leagueId: $leagueId) { ratings(game: DIPLOMATIC_RPS) { nodes { player { name } value played } } }
}`;

/** Gives a function that commits a row, sends a message through Kafka, and commits another row when it arrives. */
async function bareTrip(lab: Lab, db: Database, brokers: string): Promise<() => Promise<void>> {
  const kafka = new kafkajs.Kafka({ brokers: [brokers], logLevel: kafkajs.logLevel.NOTHING });
  const [admin, consumer] = [kafka.admin(), kafka.consumer({ groupId: 'bare', maxWaitTimeInMs: 1000 })];
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  for (const client of [admin, consumer, producer]) {
    await client.connect();
    lab.afterwards(() => client.disconnect());
  }
  await admin.createTopics({ topics: [{ topic: 'bare' }], waitForLeaders: false });
  await until(() => consumer.subscribe({ topic: 'bare', fromBeginning: true }).then(() => true));
  let arrived = (): void => undefined;
  await consumer.run({ eachMessage: async () => arrived() });
  await db.query(sql`create table bare (value text)`);

  const value = 'x'.repeat(400);
  return async () => {
    await db.query(sql`insert into bare values (${value})`);
    const arrival = new Promise<void>((resolve) => (arrived = resolve));
    const sent = producer.send({ topic: 'bare', acks: -1, messages: [{ value }] });
    await Promise.race([arrival, sent.then(() => arrival)]);
    await db.query(sql`insert into bare values (${value})`);
  };
}

export async function* throughKafka(lab: Lab): AsyncIterable<Finding> {
  const { brokers, services } = await privateKafka(lab.path());
  for (const broker of services) {
    lab.afterwards(() => broker.kill());
    await broker.start();
  }
  const database = await lab.newDatabase();
  const club = await Club.found(await lab.open(database), 2);
  await club.signIn();
  const settings = { ...database, KAFKA_BROKERS: brokers };
  const [api, worker] = [await lab.start('api', settings), await lab.start('worker', settings)];
  await until(() => metric(worker, 'throwdown_kafka_received_events_total'));
  const visitor = new Visitor(lab, api.url);
  const shows = visitor.watch(RATINGS, { leagueId: club.leagueId });
  const bare = await bareTrip(lab, club.platform.db, brokers);

  let played = 0;
  /** Plays a game up to its last throw, and gives a function that makes it and waits for the new ratings. */
  const lastThrow = async (): Promise<() => Promise<unknown>> => {
    const matchId = await club.startMatch('DIPLOMATIC_RPS', club.playerIds);
    await visitor.throw({ matchId, playerId: nth(club.playerIds, played), round: 1, choice: 'ROCK' });
    const last = { matchId, playerId: nth(club.playerIds, ++played), round: 1, choice: 'PAPER' };
    return () => visitor.throw(last);
  };
  for (let warmUp = 0; warmUp < lab.scaled(1000); warmUp++) await (await lastThrow())().then(bare);
  await shows(`"played":${played}}`);

  const filled = await metric(worker, 'throwdown_filled_from_log_events_total');
  const times = await inTurn(
    { runs: lab.scaled(40) * 5 },
    {
      async ours() {
        const send = await lastThrow();
        await sleep(PAUSE_MS);
        return timed(() => Promise.all([send(), shows(`"played":${played}}`)]));
      },
      baseline: () => sleep(PAUSE_MS).then(() => timed(bare)),
    },
  );
  check(
    (await metric(worker, 'throwdown_filled_from_log_events_total')) === filled,
    'every event to come through Kafka',
  );
  const inFifths = (all: readonly number[], percent: number): number[] =>
    [0, 1, 2, 3, 4].map((fifth) =>
      percentile(all.slice((all.length * fifth) / 5, (all.length * (fifth + 1)) / 5), percent),
    );
  const at = (percent: number): Finding => ({
    name: `Last throw to rating through Kafka, p${percent}, against a bare trip`,
    unit: 'ms',
    ours: inFifths(times.ours, percent),
    baseline: inFifths(times.baseline, percent),
  });
  yield { ...at(95), target: { atMost: 4 } };
  yield at(50);
}
