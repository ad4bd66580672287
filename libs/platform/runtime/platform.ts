import type { DynamicModule, INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, CqrsModule, QueryBus } from '@nestjs/cqrs';
import type { Caller } from '@throwdown/access';
import { consumerMigrations, enrolReactors, type Projection, REACTOR_VERSION } from '@throwdown/consumers';
import { type Database, migrate, type Migrations, openDatabase, Signals } from '@throwdown/database';
import { EventLog, logMigrations } from '@throwdown/event-log';
import { kafkaMigrations } from '@throwdown/kafka';
import type { Result } from '@throwdown/kernel';
import type { Settings } from '@throwdown/settings';
import type { Logger } from 'pino';
import { type Clock, systemClock } from './clock';
import type { FeatureOf } from './feature';
import { createLogger } from './logger';
import type { CommandType, QueryClass } from './messages';

export type Feature = FeatureOf<Platform>;

/** Makes a process's one Nest application from the module that holds the platform and every feature. */
export type Host = (site: DynamicModule, platform: Platform) => Promise<INestApplicationContext>;

const withoutHttp: Host = (site) =>
  NestFactory.createApplicationContext(site, { logger: false, abortOnError: false });

class SiteModule {}

export interface PlatformOptions {
  readonly settings: Settings;
  readonly features: readonly Feature[];
  readonly clock?: Clock;
  readonly logger?: Logger;
  /** Opened from the settings if not given. The platform closes it either way. */
  readonly db?: Database;
}

export function migrationsOf(features: readonly Feature[]): Migrations[] {
  return [
    logMigrations,
    consumerMigrations,
    kafkaMigrations,
    ...features.map(({ name, migrations = [] }) => ({ name, steps: migrations })),
  ];
}

/** Every projection and reactor, under the name and version that its checkpoints have. */
export function consumersOf(features: readonly Feature[]): { name: string; version: number }[] {
  return [
    ...features.flatMap(({ projections = [] }) => projections),
    ...features.flatMap(({ reactors = [] }) =>
      reactors.map(({ name }) => ({ name, version: REACTOR_VERSION })),
    ),
  ];
}

/** What every command, query and consumer of one process works with. */
export class Platform {
  readonly projections: readonly Projection[];
  private readonly readRules: readonly NonNullable<Feature['mayRead']>[];
  private buses!: { context: INestApplicationContext; commands: CommandBus; queries: QueryBus };

  private constructor(
    readonly settings: Settings,
    readonly features: readonly Feature[],
    readonly clock: Clock,
    readonly logger: Logger,
    readonly db: Database,
    readonly signals: Signals,
    readonly log: EventLog,
  ) {
    this.projections = features.flatMap(({ projections = [] }) => projections);
    this.readRules = features.flatMap(({ mayRead }) => mayRead ?? []);
  }

  /** Opens the database and brings it up to this release. */
  static async open(options: PlatformOptions, host = withoutHttp): Promise<Platform> {
    const { settings, features, clock = systemClock, logger = createLogger(settings) } = options;
    const db = options.db ?? (await openDatabase(settings, logger));
    try {
      await migrate(db, migrationsOf(features));
      const signals = await Signals.open(db.channel, logger);
      const events = Object.fromEntries(features.flatMap(({ events = {} }) => Object.entries(events)));
      const log = await EventLog.open(db, signals, () => clock.now(), events);
      await enrolReactors(
        db,
        log.epoch,
        features.flatMap(({ reactors = [] }) => reactors.map(({ name }) => name)),
      );

      const platform = new Platform(settings, features, clock, logger, db, signals, log);
      const context = await host(platform.asModule(), platform);
      platform.buses = { context, commands: context.get(CommandBus), queries: context.get(QueryBus) };
      return platform;
    } catch (error) {
      await db.close();
      throw error;
    }
  }

  /** Sends a command on the command bus. Never call it from inside a unit of work: that would wait for itself. */
  command<Input, Value>(
    Type: CommandType<Input, Value>,
    input: NoInfer<Input>,
    caller: Caller,
  ): Promise<Result<Value>> {
    return this.buses.commands.execute(new Type(input, caller));
  }

  /** Sends a query on the query bus, for the site's own use. What a caller is shown goes through their `Context`. */
  query<Input, Output>(Type: QueryClass<Input, Output>, input: NoInfer<Input>): Promise<Output> {
    return this.buses.queries.execute(new Type(input));
  }

  /** The one decision on who may read a league. Every feature's rule must allow it, and with no rule nobody may. */
  async mayRead(leagueId: string, caller: () => Promise<Caller>): Promise<boolean> {
    for (const rule of this.readRules) if (!(await rule(this, leagueId, caller))) return false;
    return this.readRules.length > 0;
  }

  async close(): Promise<void> {
    await this.buses.context.close();
    await this.db.close();
  }

  private asModule(): DynamicModule {
    return {
      module: SiteModule,
      global: true,
      imports: [CqrsModule.forRoot(), ...this.features.flatMap(({ module }) => module ?? [])],
      providers: [{ provide: Platform, useValue: this }],
      exports: [Platform],
    };
  }
}
