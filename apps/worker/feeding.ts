import type { Consumers, Lag } from '@throwdown/consumers';
import { Sweep } from '@throwdown/event-log';
import type { KafkaBridge } from '@throwdown/kafka';
import type { Platform } from '@throwdown/runtime';

/** Reads the log as it grows, unless Kafka is there to deliver it. Returns the way to stop. */
export function followLog(
  { signals, logger }: Platform,
  consumers: Consumers<Platform>,
  kafka: KafkaBridge | undefined,
): () => void {
  return signals.on('log/*', (topic) => {
    if (kafka && !kafka.down) return;
    consumers
      .follow(topic.slice('log/'.length))
      .catch((err: unknown) => logger.error({ err }, 'Following the log failed'));
  });
}

/**
 * Makes the sweep that finds what no signal or message brought. While Kafka is up, lag is most likely events on
 * their way, so a consumer is fed from the log only if it has not moved since the sweep before, and is not just slow.
 */
export function sweeper(consumers: Consumers<Platform>, kafka: KafkaBridge | undefined): () => Promise<void> {
  const placeOf = ({ leagueId, consumer, position }: Lag): string => `${leagueId} ${consumer} ${position}`;
  const sweep = new Sweep((heads) => consumers.lag(heads));
  let seen = new Set<string>();
  const isStuck = (lag: Lag): boolean =>
    seen.has(placeOf(lag)) && (lag.error !== null || !consumers.isBusyWith(lag.leagueId));
  return async () => {
    const lags = await sweep.run();
    const stuck = kafka && !kafka.down ? lags.filter(isStuck) : lags;
    seen = new Set(lags.map(placeOf));
    await consumers.catchUp(stuck);
  };
}
