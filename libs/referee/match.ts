import type {
  Author,
  Dividend,
  Game,
  MatchEventOf,
  MatchMode,
  MatchTerms,
  Outcome,
  Wait,
} from '@throwdown/kernel';
import type Fraction from 'fraction.js';
import type { List, Map } from 'immutable';
import type { Meeting } from './window/meeting';

/** A throw. `choice` and `salt` of a sealed one are null in a match that was folded from public events. */
export interface Throw {
  readonly choice: string | null;
  readonly salt: string | null;
  readonly commitment: string | null;
  /** Kept only until the reveal. */
  readonly sealedAt?: number;
  /** It was made without signing in, such as by mail. Kept only until the reveal. */
  readonly withoutAccount?: true;
}

export interface ClosedRound {
  readonly number: number;
  readonly closedAt: number;
  readonly throws: Map<string, Throw>;
  readonly tally: Readonly<Record<string, number>>;
  readonly noThrows: number;
  readonly dividend: Dividend | null;
  /** The dividends of this round and all before it. */
  readonly earned: Fraction;
  readonly scorerId: string | null;
}

export type Elimination = Pick<MatchEventOf<'PlayerEliminated'>['data'], 'round' | 'cause'>;

export type Challenge = MatchEventOf<'ChallengeRaised'>['data'] & {
  readonly answer: string | null;
  readonly proposal: MatchEventOf<'VerdictProposed'>['data'] | null;
  readonly ruling: MatchEventOf<'ChallengeRuled'>['data'] | null;
};

export interface Appeal {
  readonly playerId: string;
  readonly reasonId: string | null;
  readonly at: number;
  /** MOOT: the result was corrected or voided before the appeal was heard. */
  readonly status: 'OPEN' | 'OVERTURNED' | 'DISMISSED' | 'MOOT';
  readonly decidedBy: Author | null;
}

export interface Intervention {
  readonly kind:
    | 'ROUND_CLOSED'
    | 'EXTENDED'
    | 'COUNTDOWN'
    | 'PAUSED'
    | 'RESUMED'
    | 'OUTAGE'
    | 'FORFEITED'
    | 'RESULT_RECORDED'
    | 'RESULT_CORRECTED'
    | 'RECORD_CORRECTED'
    | 'CHALLENGE_RULED'
    | 'APPEAL_RULED'
    | 'VOIDED';
  readonly at: number;
  /** The round that was open. */
  readonly round: number;
  readonly author: Author | null;
  readonly until: number | null;
}

/**
 * A match of any game, as its events leave it. Times are in milliseconds. Collections that grow with the
 * field are persistent, so one more throw copies none of them.
 */
export interface Match {
  readonly terms: MatchTerms;
  readonly game: Game;
  readonly mode: MatchMode;
  readonly startedAt: number;
  /** Each player's index in `terms.playerIds`. */
  readonly seats: ReadonlyMap<string, number>;
  readonly board: unknown;
  readonly rounds: List<ClosedRound>;
  /** The throws of the open round. They are secret: show them only through `throwOf`. */
  readonly sealed: Map<string, Throw>;
  readonly eliminations: Map<string, Elimination>;
  readonly concessions: Map<string, { readonly round: number; readonly forfeited: boolean }>;
  /** Until play begins in a match with a window: who has come, and until when they are ready. */
  readonly ready: Map<string, number> | null;
  readonly meeting: Meeting | null;
  readonly challenge: Challenge | null;
  readonly appeal: Appeal | null;
  readonly waitingSince: number;
  readonly deadline: number | null;
  readonly pausedUntil: number | null;
  readonly outcome: Outcome | null;
  readonly endedAt: number | null;
  readonly voided: boolean;
  readonly interventions: List<Intervention>;
  /** An organizer who plays in it has ruled on it, or entered its throws. */
  readonly selfOfficiated: boolean;
}

/** Null until the match has started. */
export type MatchState = Match | null;

export function isOver(match: Match): boolean {
  return match.voided || match.outcome !== null;
}

/** The round that is open, or would be next. Waits after the last throw go by this number too. */
export function currentRound(match: Match): number {
  return match.rounds.size + 1;
}

export function waitOf(match: Match): Wait | null {
  if (isOver(match)) return null;
  if (match.ready) return { kind: 'READY', playerIds: new Set(match.terms.playerIds) };
  return match.game.wait(match.board);
}

export function inSeatOrder(match: Match, players: { has(playerId: string): boolean }): string[] {
  return match.terms.playerIds.filter((id) => players.has(id));
}

/** In a match of two. */
export function opponentOf({ terms: { playerIds } }: Match, playerId: string): string | undefined {
  return playerIds.length === 2 ? playerIds.find((id) => id !== playerId) : undefined;
}
