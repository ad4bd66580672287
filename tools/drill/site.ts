import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase, type Sql } from '@throwdown/database';
import { type Environment, readSettings } from '@throwdown/settings';
import { type Machine, metric, type Process, type Service, type SmallDisk } from '@throwdown/stack';
import type { Ledger } from './ledger';

// Far above what any step takes, so that a busy machine is not taken for a site that is stuck.
const PATIENCE_MS = 180_000;
const POLL_MS = 200;
const LINES_SHOWN = 4;

export interface SiteParts {
  readonly name: string;
  readonly machine: Machine;
  readonly settings: Environment;
  readonly apis: readonly [Process, ...Process[]];
  readonly workers: readonly [Process, ...Process[]];
  /** The disk of an embedded site, if it is one that may be filled. */
  readonly disk?: SmallDisk;
  /** Aborted when the drill is over, however it ends. */
  readonly signal: AbortSignal;
}

/** A running site, and the drill's record of it. */
export class Site {
  readonly ledger: Ledger = { throws: [], downtimes: [] };

  constructor(readonly parts: SiteParts) {}

  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.parts.signal });
  }

  /** Waits until `check` gives something truthy. A check that throws is tried again. */
  async waitFor<T>(what: string, check: () => T | Promise<T>): Promise<NonNullable<T>> {
    const end = Date.now() + PATIENCE_MS;
    for (;;) {
      let cause = '';
      try {
        const value = await check();
        if (value) return value;
      } catch (error) {
        cause = ` ${String(error)}`;
      }
      if (Date.now() > end)
        throw new Error(
          [`Waited ${PATIENCE_MS / 1000} s for ${what}.${cause}`, ...(await this.symptoms())].join('\n'),
        );
      await this.pause(POLL_MS);
    }
  }

  /** What helps to tell why the site is stuck, once its files are gone. */
  protected async symptoms(): Promise<string[]> {
    return [...new Set([...this.parts.apis, ...this.parts.workers])].flatMap(({ service }) => [
      `The last lines of ${service.name}:`,
      ...service
        .output()
        .trimEnd()
        .split('\n')
        .slice(-LINES_SHOWN)
        .map((line) => `  ${line.slice(0, 300)}`),
    ]);
  }

  /** Gives a way to wait until each of these has logged a line like this, from now on. */
  expectInLog(services: readonly Service[], line: RegExp): () => Promise<unknown> {
    const earlier = services.map((service) => service.output().length);
    return () =>
      this.waitFor(`the log to say ${line.source}`, () =>
        services.every((service, index) => line.test(service.output().slice(earlier[index]))),
      );
  }

  /** kill -9, and a new start once `meanwhile` is over, as a supervisor would give. Says when they were dead. */
  async kill(
    services: readonly Service[],
    meanwhile: () => Promise<unknown>,
  ): Promise<{ since: number; until: number }> {
    await Promise.all(services.map((service) => service.kill()));
    const since = Date.now();
    await meanwhile();
    const until = Date.now();
    await Promise.all(services.map((service) => service.start()));
    return { since, until };
  }

  /** Runs a statement behind the site's back. An embedded database has room for one process, so the site stops for it. */
  async meddle(statement: Sql): Promise<unknown[]> {
    const { settings, apis } = this.parts;
    const holder = settings['DATABASE_URL'] ? undefined : apis[0].service;
    await holder?.stop();
    const db = await openDatabase(readSettings(settings));
    const rows = await db.query(statement).finally(() => db.close());
    await holder?.start();
    return rows;
  }

  /** Throws if a process has ended by itself. */
  expectAllRunning(): void {
    const { apis, workers } = this.parts;
    const dead = [...apis, ...workers].find(({ service }) => service.pid === undefined)?.service;
    if (dead) throw new Error(`${dead.name} ended by itself.\n${dead.output().slice(-2000)}`);
  }

  /** Waits until every projection and reactor has seen the whole log, and Kafka has been sent it. */
  async caughtUp(): Promise<void> {
    const { workers, settings } = this.parts;
    const isZero = (name: string) => async (): Promise<boolean> => (await metric(workers[0], name)) === 0;
    if (settings['KAFKA_BROKERS'])
      await this.waitFor('the relay to catch up', isZero('throwdown_kafka_unsent_events'));
    await this.waitFor('the consumers to catch up', isZero('throwdown_consumer_lag_events'));
  }
}

export async function startEmbeddedSite(
  machine: Machine,
  signal: AbortSignal,
  settings: Environment,
  disk?: SmallDisk,
): Promise<Site> {
  const only = await machine.start('serve --no-portal', settings);
  return new Site({ name: 'embedded', machine, settings, apis: [only], workers: [only], disk, signal });
}
