import type { Type } from '@nestjs/common';
import type { AlarmKind, Chore, Projection, Reactor } from '@throwdown/consumers';
import type { Transaction } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { EventDefinitions, Refused } from '@throwdown/kernel';
import type { ErasedPerson } from './erasure';
import type { Lookup } from './operations';
import type { Platform } from './platform';

interface Named {
  readonly id: string;
  readonly name: string;
}

/** A round that is about to be closed. */
export interface Closing {
  readonly matchId: string;
  /** Null when an organizer closes it. */
  readonly deadline: number | null;
}

/** An invitation, call, pledge or change of members, and whom it concerns. */
export interface TeamNews {
  readonly matchId: string;
  readonly actorId: string;
  readonly seatIds: readonly string[];
}

/** All that a feature plugs into the site. */
export interface Feature {
  readonly name: string;
  /** SQL scripts, oldest first. A released one is never edited. */
  readonly migrations?: readonly string[];
  /** Backups carry every table by themselves. This runs in a restore's transaction, to drop work that may have been done since. */
  readonly afterRestore?: (tx: Transaction) => Promise<void>;
  readonly events?: EventDefinitions;
  /** Modules (`import * as commands`) whose exported commands and queries go on the buses. */
  readonly operations?: readonly object[];
  /** Removes what the feature's own tables hold of a person who is being erased. See `blankNames`. */
  readonly forget?: (unit: Unit, person: ErasedPerson) => Promise<void>;
  /** Says why two players cannot be merged now, if the feature knows a reason. */
  readonly checkMerge?: (unit: Unit, player: Named, duplicate: Named) => Promise<Refused | null>;
  /**
   * For a feature that takes throws from elsewhere: brings them in before a round is closed. At a deadline it may
   * answer 'PENDING', and is then asked again in a moment.
   */
  readonly collectThrows?: (platform: Platform, closing: Closing) => Promise<'DONE' | 'PENDING'>;
  /** For a feature that plays for some seats. Teams make no events, so no reactor would hear of them. */
  readonly hearTeamNews?: (unit: Unit, news: TeamNews) => Promise<void>;

  /** GraphQL SDL. */
  readonly typeDefs?: string | readonly string[];
  readonly resolvers?: readonly Type[];
  /** How to load a GraphQL type by id. A field of that type then needs no resolver: `winner` follows `winnerId`, and `players` follows `playerIds`. */
  readonly entities?: Readonly<Record<string, Lookup<string, unknown>>>;
  /** Nest controllers, for what is not GraphQL. They get the platform by `@Inject(Platform)`. */
  readonly controllers?: readonly Type[];
  readonly apiChores?: (platform: Platform) => readonly Chore[];

  readonly projections?: readonly Projection[];
  readonly reactors?: readonly Reactor<Platform>[];
  /** Those of `reactors` whose work a client expects to see as soon as it reads after its own write. */
  readonly awaitedReactors?: readonly Reactor<Platform>[];
  readonly alarms?: readonly AlarmKind<Platform>[];
  readonly workerChores?: (platform: Platform) => readonly Chore[];
}
