import {
  afterClockSetBack,
  alarmClock,
  type Chore,
  Consumers,
  repeat,
  rewindAlarms,
  ringAlarms,
} from '@throwdown/consumers';
import { KafkaBridge } from '@throwdown/kafka';
import { HOUR } from '@throwdown/kernel';
import type { Platform } from '@throwdown/runtime';
import { followLog, sweeper } from './feeding';

const SWEEP_MS = 5000;

export interface Worker {
  readonly consumers: Consumers<Platform>;
  readonly kafka?: KafkaBridge;
  /** Rings the alarms that are due, until none is. */
  ringAlarms(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs every feature's projections, reactors, alarms and chores, on the platform's Nest context. */
export async function startWorker(platform: Platform): Promise<Worker> {
  const { features, logger, clock } = platform;
  const consumers = new Consumers(
    platform,
    platform,
    platform.projections,
    features.flatMap(({ reactors = [] }) => reactors),
  );
  const alarmKinds = features.flatMap(({ alarms = [] }) => alarms);
  const ring = async (): Promise<void> => {
    while ((await ringAlarms(platform, platform, alarmKinds, clock.now())) > 0);
  };

  const kafka = platform.settings.KAFKA_BROKERS
    ? await KafkaBridge.start(platform, (leagueId, events) => consumers.deliver(leagueId, events))
    : undefined;
  const unfollow = followLog(platform, consumers, kafka);
  const chores: Chore[] = [
    { name: 'catch up', everyMs: SWEEP_MS, run: sweeper(consumers, kafka) },
    alarmClock(platform, () => clock.now(), ring),
    afterClockSetBack(
      'rewind alarms',
      () => clock.now(),
      (now) => rewindAlarms(platform, platform, alarmKinds, now),
    ),
    { name: 'tidy the log', everyMs: HOUR, run: () => platform.log.tidy() },
    ...features.flatMap(({ workerChores }) => workerChores?.(platform) ?? []),
  ];
  const stops = chores.map((chore) => repeat(chore, logger));
  return {
    consumers,
    kafka,
    ringAlarms: ring,
    async stop() {
      unfollow();
      await Promise.all([kafka?.stop(), ...stops.map((stop) => stop())]);
      await consumers.idle();
    },
  };
}
