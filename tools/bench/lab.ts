import { join } from 'node:path';
import { type Database, openPostgres, raw, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { features } from '@throwdown/features';
import { Platform } from '@throwdown/runtime';
import { type Environment, readSettings } from '@throwdown/settings';
import { freePort, metric, type Service, throwdownService, urlOf } from '@throwdown/stack';
import type { Finding } from './findings';
import { within } from './measure';

export type Benchmark = (lab: Lab) => AsyncIterable<Finding>;

/** Settings for `Lab.start`. */
export const WITH_RATE_LIMITS = { RATE_LIMITS: undefined };
export const WITH_TYPESCRIPT = { NODE_OPTIONS: `--import tsx ${process.env['NODE_OPTIONS'] ?? ''}` };

export interface Process {
  readonly url: string;
  readonly service: Service;
}

/** What one benchmark works with: one PostgreSQL, a folder, and a list of what to stop afterwards. */
export class Lab {
  private readonly cleanups: (() => unknown)[] = [];
  private cleared = false;

  constructor(
    private readonly folder: string,
    private readonly serverUrl: string,
    private readonly scale: number,
  ) {}

  /** A size or a number of seconds, as `--scale` leaves it. */
  scaled(full: number): number {
    return Math.ceil(full * this.scale);
  }

  path(): string {
    return join(this.folder, newId());
  }

  /** A benchmark that has run out of time is stopped here, so that it starts nothing while the next one measures. */
  afterwards(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
    if (!this.cleared) return;
    void this.clear();
    throw new Error('The benchmark is over.');
  }

  async clear(): Promise<void> {
    this.cleared = true;
    for (let cleanup; (cleanup = this.cleanups.pop());) {
      await within(40, 'a clean-up', Promise.resolve().then(cleanup)).catch(console.error);
    }
  }

  /** Fills an embedded database through the buses, and closes it for the built program to open. */
  async prepare<Made extends object>(
    fill: (platform: Platform) => Promise<Made>,
    settings = { DATA_DIR: this.path() },
  ): Promise<Made & { settings: { DATA_DIR: string } }> {
    const platform = await openPlatform(settings);
    return { ...(await fill(platform).finally(() => platform.close())), settings };
  }

  /** The settings for a new, empty database. */
  async newDatabase(): Promise<{ DATABASE_URL: string }> {
    const name = `bench_${newId()}`;
    const server = openPostgres(this.serverUrl);
    await server.query(sql`create database ${raw(name)}`).finally(() => server.close());
    return { DATABASE_URL: Object.assign(new URL(this.serverUrl), { pathname: name }).href };
  }

  /** The site's buses in this process, with no api and no worker. */
  async open(environment: Environment): Promise<Platform> {
    const platform = await openPlatform(environment);
    this.afterwards(() => platform.close());
    return platform;
  }

  /** Starts a command of the built program, or another `program`, and waits until it is ready. */
  async start(command: string, settings: Environment, program?: string): Promise<Process> {
    const process = await this.define(command, settings, program);
    await process.service.start();
    return process;
  }

  /** Like `start`, but leaves the starting to the caller. */
  async define(command: string, settings: Environment, program?: string): Promise<Process> {
    const { PATH, NODE_OPTIONS } = process.env;
    // All the load comes from one address, which the rate limit would hold to a few hundred requests a second.
    const env = { PATH, NODE_OPTIONS, RATE_LIMITS: 'off', PORT: String(await freePort()), ...settings };
    const service = throwdownService({ args: command.split(' '), env, logFile: this.path(), program });
    this.afterwards(() => service.stop());
    return { url: urlOf(env), service };
  }
}

function openPlatform(environment: Environment): Promise<Platform> {
  return Platform.open({ settings: readSettings({ LOG_LEVEL: 'error', ...environment }), features });
}

/** Does now what PostgreSQL would otherwise do in the middle of a measurement. */
export async function tidy(db: Database): Promise<void> {
  await db.query(sql`vacuum analyze`);
  await db.query(sql`checkpoint`);
}

/** Resident. */
export async function megabytesOf(process: Process): Promise<number> {
  return (await metric(process, 'process_resident_memory_bytes')) / 1e6;
}
