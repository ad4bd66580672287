import type { Type } from '@nestjs/common';
import type { Caller } from '@throwdown/access';
import type { AlarmKind, Chore, Projection, Reactor } from '@throwdown/consumers';
import type { Transaction } from '@throwdown/database';
import type { EventDefinitions } from '@throwdown/kernel';
import type { Listening } from './hooks';
import type { Tables } from './tables';

/** Some SDL with its resolvers, by type and field. `implement` makes one. */
export interface SchemaPart {
  readonly typeDefs: string;
  readonly resolvers: Readonly<Record<string, object>>;
}

/** All that a feature plugs into a site. `Site` is the `Platform`, which holds the features in turn. */
export interface FeatureOf<Site> {
  /** Stored data knows the feature's migrations by it, so it never changes. */
  readonly name: string;
  /** Its Nest module, with the handlers of its commands and queries, and its controllers. */
  readonly module?: Type;
  /** SQL scripts, oldest first. A released one is never edited. */
  readonly migrations?: readonly string[];
  /** What each of its tables means to a league that moves, and to a person who asks for their data. */
  readonly tables?: Tables;
  /** Backups carry every table by themselves. This runs in a restore's transaction, to drop work that may have been done since. */
  readonly afterRestore?: (tx: Transaction) => Promise<void>;
  readonly events?: EventDefinitions;
  /** Where it steps into other features' work: `SomeHook.on(listener)`. */
  readonly listeners?: readonly Listening[];
  /** A rule for who may read a league. It asks for the caller only if it must: an answer for anyone can be shared. */
  readonly mayRead?: (
    site: Site,
    leagueId: string,
    caller: () => Promise<Caller>,
  ) => boolean | Promise<boolean>;
  /** Who holds a token that is no account's, if it is one that this feature gave out. */
  readonly identify?: (site: Site, token: string) => Promise<Caller | null>;

  /** A function makes its part from what all the features declare. */
  readonly graphql?: readonly (SchemaPart | ((features: readonly FeatureOf<Site>[]) => SchemaPart))[];
  readonly apiChores?: (site: Site) => readonly Chore[];

  readonly projections?: readonly Projection[];
  readonly reactors?: readonly Reactor<Site>[];
  /** Those of `reactors` whose work a client expects to see as soon as it reads after its own write. */
  readonly awaitedReactors?: readonly Reactor<Site>[];
  readonly alarms?: readonly AlarmKind<Site>[];
  readonly workerChores?: (site: Site) => readonly Chore[];
}
