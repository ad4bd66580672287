import { Consumers, nextAlarmAt, ringAlarms } from '@throwdown/consumers';
import type { Clock, Platform } from '@throwdown/runtime';

/** A clock that stands still until it is moved on. */
export class PastClock implements Clock {
  constructor(public time: number) {}

  now(): number {
    return this.time;
  }
}

/** Does the worker's job for one league, by hand and in the past. */
export class Backstage {
  private readonly consumers: Consumers<Platform>;

  constructor(
    readonly platform: Platform,
    readonly clock: PastClock,
    readonly leagueId: string,
  ) {
    const reactors = platform.features.flatMap((feature) => feature.reactors ?? []);
    this.consumers = new Consumers(platform, platform, platform.projections, reactors);
  }

  /** Runs projections and reactors until they have seen all that they themselves set off. */
  async settle(): Promise<void> {
    for (;;) {
      await this.consumers.follow(this.leagueId);
      const lag = await this.consumers.lag();
      const stopped = lag.find(({ error }) => error !== null);
      if (stopped) throw new Error(`${stopped.consumer} has stopped: ${stopped.error}`);
      if (lag.length === 0) return;
    }
  }

  /** Lets time pass, stopping at each alarm on the way. */
  async advanceTo(time: number): Promise<void> {
    const { platform, clock } = this;
    const kinds = platform.features.flatMap(({ alarms = [] }) => alarms);
    for (;;) {
      await this.settle();
      const dueAt = (await nextAlarmAt(platform.db)) ?? Infinity;
      clock.time = Math.max(clock.time, Math.min(dueAt, time));
      if (dueAt > time) return;
      if ((await ringAlarms(platform, platform, kinds, clock.time)) === 0)
        throw new Error('An alarm has failed.');
    }
  }
}
