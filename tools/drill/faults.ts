import { sql } from '@throwdown/database';
import { pick } from '@throwdown/random';
import { missingFromTopic } from './checks';
import { readLog } from './evidence';
import { freezeWithLock } from './freeze-with-lock';
import type { FullSite } from './full-site';
import { between, type FullKind } from './plan';
import type { Fault, Scene } from './scene';
import type { Site } from './site';
import { silenceBrokers, silenceDatabase } from './silence';

const aWhile =
  ({ site, random }: Scene<Site>, longestMs = 2000) =>
  (): Promise<void> =>
    site.pause(between(0, longestMs, random));

export const killEmbedded: Fault<Site> = async (scene) => {
  const { site } = scene;
  const { service } = site.parts.apis[0];
  const named = site.expectInLog([service], /The site was not stopped cleanly/);
  site.ledger.downtimes.push(await site.kill([service], aWhile(scene, 4000)));
  await named();
};

/** Starts a match on a clock, and keeps every api dead until a worker has dealt with its deadline. */
const killApisAcrossDeadline: Fault<FullSite> = async (scene) => {
  const { site, play, random } = scene;
  const club = pick(play.clubs, random);
  const players = club.members.slice(0, 3);
  const matchId = await club.startMatch('DIPLOMATIC_RPS', players, { timing: { secondsPerThrow: 4 } });
  // Had nobody thrown, the round would be played again, outage or not.
  await club.throw(pick(players, random), matchId, 1, 'ROCK', true);

  let calledAt = 0;
  const apis = site.parts.apis.map(({ service }) => service);
  const downtime = await site.kill(apis, async () => {
    const call = await site.waitFor('a worker to deal with the deadline', async () => {
      const [first] = await site.db.query<{ recordedAt: Date }>(sql`
        select recorded_at from events
        where stream_id = ${matchId} and (type = 'TimeCalled' or data->>'cause' = 'OUTAGE') order by version`);
      return first;
    });
    calledAt = call.recordedAt.getTime();
  });
  site.ledger.downtimes.push(downtime);
  play.add(club.playMatch(matchId, String(random()), { thinkMs: 0, hurried: true }));
  // On a very busy machine the deadline can come before the kill.
  if (calledAt < downtime.since) await killApisAcrossDeadline(scene);
};

export const FULL_SITE_FAULTS: Record<FullKind, Fault<FullSite>> = {
  api: (scene) => scene.site.kill([pick(scene.site.parts.apis, scene.random).service], aWhile(scene, 500)),
  worker: (scene) => scene.site.kill([pick(scene.site.parts.workers, scene.random).service], aWhile(scene)),
  brokers: (scene) => scene.site.kill(scene.site.cluster.brokers, aWhile(scene)),
  deadline: killApisAcrossDeadline,
  'freeze-locked': freezeWithLock,
  'silent-database': silenceDatabase,
  'silent-broker': silenceBrokers,
  network: (scene) => Promise.all([silenceDatabase(scene), silenceBrokers(scene)]),

  async leader(scene) {
    const { site, earlier } = scene;
    const leader = await site.waitFor('a leader', () => site.cluster.leader());
    // Every other time it stays away until the rest have given up on it.
    await site.kill([leader], earlier % 2 ? () => site.pause(8000) : aWhile(scene));
  },

  async postgres(scene) {
    const { site } = scene;
    site.ledger.downtimes.push(await site.kill([site.postgres], aWhile(scene, 4000)));
  },

  async freeze({ site, random, earlier }) {
    const { service } = pick(site.parts.workers, random);
    service.freeze();
    // Every other time it outlasts its place in the consumer group and all its claims.
    await site.pause(earlier % 2 ? 17_000 : between(1000, 4000, random));
    service.thaw();
  },

  async redeliver({ site, random }) {
    await site.waitFor('Kafka to take events again', async () => {
      const messages = await site.cluster.read();
      const { key } = pick(messages, random);
      const league = messages.filter((message) => message.key === key);
      // The newest events and some old ones, cut with no regard for where a decision ends.
      const from = Math.floor(random() * league.length);
      await site.cluster.send([...league.slice(-200), ...league.slice(from, from + 200)]);
      return true;
    });
  },

  async topic({ site, play }) {
    // The new topic is sent the whole log, which would hide what earlier faults had lost.
    const log = await readLog(site, play);
    await play.during(site.caughtUp());
    await site.waitFor('the topic to hold the log', async () => {
      const [missing] = missingFromTopic(log, await site.cluster.read());
      if (missing) throw new Error(missing);
      return true;
    });
    await site.waitFor('the topic to be deleted', () => site.cluster.deleteTopic().then(() => true));
  },
};
