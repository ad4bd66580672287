import type { DomainEvent, GameId, MatchEventOf, Outcome, RatingSystem } from '@throwdown/kernel';

/** A place in a league's history: by time, then by position in the log. */
export interface Place {
  readonly at: number;
  readonly position: number;
}

export function byPlace(a: Place, b: Place): number {
  return a.at - b.at || a.position - b.position;
}

/** All that ratings need to know of a match. It is plain JSON. */
export interface RatedMatch {
  readonly matchId: string;
  readonly game: GameId;
  readonly system: RatingSystem;
  readonly rated: boolean;
  readonly playerIds: readonly string[];
  /** Orders matches of the same moment: where it first ended in the log or, under antes, where it began. */
  readonly position: number;
  readonly rounds: readonly DividendRound[];
  /** Who has gone out in a round whose closing is yet to be read. */
  readonly leaving: readonly string[];
  readonly outcome: Outcome | null;
  /** Survives a correction of the record, to show that `position` is settled. */
  readonly endedAt: number | null;
}

export interface DividendRound {
  readonly at: number;
  readonly eliminated: readonly string[];
  readonly survivors: number;
}

export const RATING_EVENT_TYPES = [
  'MatchStarted',
  'PlayerEliminated',
  'RoundClosed',
  'MatchEnded',
  'ResultCorrected',
  'RecordCorrected',
  'MatchVoided',
] as const;

export type RatingEvent = MatchEventOf<(typeof RATING_EVENT_TYPES)[number]>;

export function affectsRatings(event: DomainEvent): event is RatingEvent {
  if (event.type === 'RoundClosed') return (event as MatchEventOf<'RoundClosed'>).data.dividend !== null;
  return RATING_EVENT_TYPES.some((type) => type === event.type);
}

/** An event with when it occurred, in milliseconds since 1970, and its position in the league's log. */
export interface PlacedEvent extends Place {
  readonly event: RatingEvent;
}

/** Applies a run of one match's events. Without `before`, the run must begin with its MatchStarted. */
export function foldRatedMatch(before: RatedMatch | undefined, events: readonly PlacedEvent[]): RatedMatch {
  const match = { ...(before ?? begin(events[0])) };
  // Copied once for the run, as thousands may go out in a round.
  let leaving = [...match.leaving];
  for (const { event, at, position } of events) {
    switch (event.type) {
      case 'MatchStarted':
        break;
      case 'PlayerEliminated':
        leaving.push(event.data.playerId);
        break;
      case 'RoundClosed':
        if (event.data.dividend) {
          const { survivors } = event.data.dividend;
          match.rounds = [...match.rounds, { at, eliminated: leaving, survivors }];
        }
        leaving = [];
        break;
      case 'MatchEnded':
        if (match.system === 'GLICKO_2' && match.endedAt === null) match.position = position;
        match.outcome = event.data.outcome;
        match.endedAt = at;
        break;
      case 'ResultCorrected':
        match.outcome = event.data.outcome;
        match.endedAt ??= at;
        break;
      case 'RecordCorrected':
        match.rounds = [];
        match.outcome = null;
        break;
      case 'MatchVoided':
        match.rated = false;
        break;
    }
  }
  return { ...match, leaving };
}

function begin(first: PlacedEvent | undefined): RatedMatch {
  if (first?.event.type !== 'MatchStarted') throw new Error('A match must begin with MatchStarted.');
  const { matchId, game, ratingSystem: system, rated, playerIds } = first.event.data;
  const unplayed = { rounds: [], leaving: [], outcome: null, endedAt: null };
  return { matchId, game, system, rated, playerIds, position: first.position, ...unplayed };
}
