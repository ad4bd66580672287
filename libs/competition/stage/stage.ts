import type { List, Map, OrderedMap, Set } from 'immutable';
import type { Delay } from '../calendar/rounds';
import type { MatchResult, Particulars, Sides, Source } from './events';
import type { SetUp } from './set-up';

export interface Entrant {
  readonly playerId: string;
  readonly seed: number;
  readonly status: 'ACTIVE' | 'AWAY' | 'WITHDRAWN' | 'REPLACED' | 'MERGED';
  readonly enteredAt: number;
  /** The rounds in which they were part of the stage. */
  readonly firstRound: number;
  readonly lastRound?: number | undefined;
  /** They came in after the start. */
  readonly late?: boolean;
  /** When they withdrew or were replaced. */
  readonly leftAt?: number | undefined;
  /** The matches that were on when they withdrew. */
  readonly interruptedIds?: readonly string[];
  readonly struckOutAt?: number | undefined;
  /** Who took over their remaining fixtures. */
  readonly successorId?: string | undefined;
  /** For whom their results count. */
  readonly mergedIntoId?: string;
}

export interface Span {
  readonly opensAt: number;
  readonly closesAt: number | null;
}

export interface Fixture extends Readonly<Particulars> {
  readonly id: string;
  readonly round: number;
  readonly slot: number;
  readonly sides: Sides;
  /** Where each side comes from. Empty if its players were drawn. */
  readonly sources: readonly Source[];
  /** The fixtures that name it as a source. */
  readonly nextIds: readonly string[];
  readonly needsWinner: boolean;
  /** A bye holds a place in a round and in a table, but is not shown as a fixture. */
  readonly bye: boolean;
  /** The matches that count, and those that were set aside for a replay. */
  readonly matchIds: readonly string[];
  readonly discardedIds: readonly string[];
  /** Its own window, once it has been moved or started. */
  readonly span?: Span | undefined;
  readonly moved?: boolean;
  /** The table of its latest match. */
  readonly table?: number | undefined;
  /** The time that one side has proposed before it opens, and how many have been. */
  readonly proposal?: { readonly playerId: string; readonly at: number } | undefined;
  readonly proposals?: number;
  /** The days that one side has asked for before it opens, and how often either has asked. */
  readonly timeRequest?: { readonly playerId: string; readonly days: number } | undefined;
  readonly timeRequests?: number;
  readonly award?: { readonly winnerId: string | null; readonly at: number } | undefined;
  readonly cancelled?: boolean | undefined;
  readonly keptAgainst?: readonly (string | null)[] | undefined;
  /** How often and when it last changed, for calendar programs. */
  readonly revision: number;
  readonly changedAt: number;
}

export interface OpenedRound extends Span {
  readonly rematches: number;
}

export interface Stage {
  readonly id: string;
  readonly seasonId: string;
  readonly setUp: SetUp;
  readonly status: 'DRAFT' | 'RUNNING' | 'FINISHED';
  readonly startedAt: number | null;
  readonly pausedUntil: number | null;
  readonly cutShort: boolean;
  /** A draft that starts by itself as soon as it is known who goes through. */
  readonly held: boolean;
  /** How far its first day has gone back since it was set. */
  readonly postponedDays: number;
  /** Orders that an organizer has given to players who are level, oldest first. */
  readonly settledTies: readonly (readonly string[])[];
  /** Those who had no way to play when that was last looked into, and whether it has been since anyone came in. */
  readonly awaitedIds: Set<string>;
  readonly rollCalled: boolean;
  readonly entrants: OrderedMap<string, Entrant>;
  readonly roundCount: number;
  readonly rounds: List<OpenedRound>;
  readonly delays: readonly (Delay & { readonly at: number })[];
  /** In the order they were scheduled. A fixture's id ends in its place here. */
  readonly fixtures: List<Fixture>;
  /** The indexes of those that are not at rest, so that a result in a large bracket need not look at the others. */
  readonly pending: Set<number>;
  /** By match id. A match that is on has none. */
  readonly results: Map<string, MatchResult>;
}

export function fixtureIdAt(stage: Stage, index: number): string {
  return `${stage.id}-${index + 1}`;
}

export function parseFixtureId(fixtureId: string): { stageId: string; index: number } {
  const [, stageId = '', serial = 0] = /^(.+)-([1-9]\d{0,8})$/.exec(fixtureId) ?? [];
  return { stageId, index: Number(serial) - 1 };
}

export function findFixture(stage: Stage, fixtureId: string): Fixture | undefined {
  // Without a pattern, since one pass over a large bracket asks this tens of thousands of times.
  const fixture = stage.fixtures.get(Number(fixtureId.slice(stage.id.length + 1)) - 1);
  return fixture?.id === fixtureId ? fixture : undefined;
}

export function bySeed(stage: Stage): Entrant[] {
  return [...stage.entrants.values()].sort((a, b) => a.seed - b.seed);
}

export function activeIds(stage: Stage): string[] {
  return bySeed(stage).flatMap(({ playerId, status }) => (status === 'ACTIVE' ? playerId : []));
}

/** One who was merged away is in no list or table. */
export type ListedEntrant = Entrant & { readonly status: Exclude<Entrant['status'], 'MERGED'> };

export function isListed(entrant: Entrant): entrant is ListedEntrant {
  return entrant.status !== 'MERGED';
}

/** Playing or on leave. */
export function isSeated(entrant: Entrant | undefined): entrant is Entrant {
  return entrant?.status === 'ACTIVE' || entrant?.status === 'AWAY';
}

export function hasTwo({ entrants }: Stage, test: (entrant: Entrant) => boolean): boolean {
  return entrants.valueSeq().filter(test).take(2).count() === 2;
}

/** Whether a stage has players enough, but not while some are on leave. */
export function lacksPlayers(stage: Stage): boolean {
  return !hasTwo(stage, ({ status }) => status === 'ACTIVE') && hasTwo(stage, isSeated);
}

export function isStruckOut(stage: Stage, playerId: string): boolean {
  return stage.entrants.get(playerId)?.struckOutAt !== undefined;
}

export function takesPart(stage: Stage, playerId: string, round: number): boolean {
  const entrant = stage.entrants.get(playerId);
  if (!entrant || entrant.status === 'MERGED') return false;
  return entrant.firstRound <= round && round <= (entrant.lastRound ?? Infinity);
}

export function roundsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export function isPaused({ pausedUntil }: Stage, now: number): boolean {
  return pausedUntil !== null && now < pausedUntil;
}

/** The player for whom this one's results count: themselves, unless they were merged. */
export function personOf(stage: Stage, playerId: string): string {
  const intoId = stage.entrants.get(playerId)?.mergedIntoId;
  return intoId === undefined ? playerId : personOf(stage, intoId);
}

/** The player who now holds this one's seed: themselves, unless they were replaced. */
export function holderOf(stage: Stage, playerId: string): string {
  const successorId = stage.entrants.get(playerId)?.successorId;
  return successorId === undefined ? playerId : holderOf(stage, successorId);
}
