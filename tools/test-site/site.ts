import { setAdministrator } from '@throwdown/accounts';
import { type Api, openApi } from '@throwdown/api';
import { nextAlarmAt } from '@throwdown/consumers';
import { type Database, sql } from '@throwdown/database';
import { features as allFeatures } from '@throwdown/features';
import { OUTBOX_TOPIC, outboxRows } from '@throwdown/notifications';
import { type Feature, type Platform } from '@throwdown/runtime';
import { type Environment, readSettings } from '@throwdown/settings';
import { freePort } from '@throwdown/stack';
import { testDatabase } from '@throwdown/test-database';
import { Client, foundLeague, type Person, signUp, type TestLeague, until } from '@throwdown/testing';
import { startWorker, type Worker } from '@throwdown/worker';
import { TestClock } from './clock';

const LONGEST_READ_WAIT_MS = 30_000;

export interface SiteOptions {
  /** Where the clock starts, in ISO 8601. */
  readonly now?: string;
  readonly environment?: Environment;
  readonly features?: readonly Feature[];
  readonly db?: Database;
}

/** The real api and worker on a new database, with a clock that the spec controls. */
export class TestSite {
  readonly clock: TestClock;
  platform!: Platform;
  worker!: Worker;
  private api?: Api;

  private constructor(
    private readonly options: SiteOptions,
    readonly db: Database,
    private readonly port: number,
  ) {
    this.clock = new TestClock(options.now);
  }

  static async start(options: SiteOptions = {}): Promise<TestSite> {
    const site = new TestSite(options, options.db ?? (await testDatabase()), await freePort());
    await site.up();
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get visitor(): Client {
    return new Client(this.url);
  }

  signUp(name: string): Promise<Person> {
    return signUp(this.url, name);
  }

  async administrator(name = 'Administrator'): Promise<Person> {
    const person = await this.signUp(name);
    await setAdministrator(this.db, person.accountId, true);
    return person;
  }

  league<const Name extends string>(
    names: readonly Name[] = [],
    timeZone?: string,
  ): Promise<TestLeague<Name>> {
    return foundLeague(this.url, names, timeZone);
  }

  /** Waits until every projection and reactor has seen every event and no alarm is due. Fails if one has stopped. */
  async settle(): Promise<void> {
    const { consumers } = this.worker;
    const { stopped } = await until(async () => {
      await this.worker.ringAlarms();
      await consumers.idle();
      const isDue = ((await nextAlarmAt(this.db)) ?? Infinity) <= this.clock.now();
      const lag = await consumers.lag();
      const failed = lag.find(({ error }) => error !== null);
      return failed || (lag.length === 0 && !isDue) ? { stopped: failed } : null;
    });
    if (stopped) throw new Error(`${stopped.consumer} has stopped: ${stopped.error}`);
  }

  /** Waits until no notice is due, by one channel or by any. */
  async notified(channel?: string): Promise<void> {
    await this.settle();
    await until(async () => {
      // The loops sleep by the real clock, and do not know that this one has jumped.
      this.platform.signals.send(OUTBOX_TOPIC);
      const due = await this.db.query(sql`
        select from ${outboxRows} o where state = 'QUEUED' and due_at <= ${new Date(this.clock.now())}
          and (${channel === undefined} or channel = ${channel ?? ''}) limit 1`);
      return due.length === 0;
    });
  }

  /** Lets time pass with the site up: the clock stops at each alarm on the way, and the api's chores run there. */
  async advanceTo(time: string | number): Promise<void> {
    const end = new Date(time).getTime();
    await this.settle();
    while (this.clock.now() < end) {
      const next = Math.min(end, (await nextAlarmAt(this.db)) ?? end);
      // Just short of it first, so that the api has been seen up before the worker finds the alarm due.
      for (const stop of [next - 1, next]) {
        this.clock.set(Math.max(stop, this.clock.now()));
        await this.api?.runChores();
      }
      await this.settle();
    }
  }

  advance(ms: number): Promise<void> {
    return this.advanceTo(this.clock.now() + ms);
  }

  /** Stops the api and the worker, lets time pass, and starts new ones on the same database and port. */
  async outageUntil(time: string | number): Promise<void> {
    await this.down();
    this.clock.set(new Date(time).getTime());
    await this.up();
    await this.settle();
  }

  async stop(): Promise<void> {
    await this.down();
    await this.db.close();
  }

  private async up(): Promise<void> {
    const { environment, features = allFeatures } = this.options;
    const settings = readSettings({
      PORT: String(this.port),
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'error',
      PUBLIC_URL: 'http://throwdown.test',
      ...environment,
    });
    // The database outlives the platform, as it does in an outage.
    const db = { ...this.db, close: () => Promise.resolve() };
    // A real site soon answers a read from what there is. What a spec reads must not depend on the machine's speed.
    const waitsOn = (leagueId: string, waitedMs: number): boolean =>
      waitedMs < LONGEST_READ_WAIT_MS && this.worker.consumers.isBusyWith(leagueId);
    this.api = await openApi({ settings, features, clock: this.clock, db }, { waitsOn });
    this.platform = this.api.platform;
    await this.api.listen();
    this.worker = await startWorker(this.platform);
  }

  private async down(): Promise<void> {
    await this.api?.stop();
    await this.worker.stop();
    await this.platform.close();
  }
}
