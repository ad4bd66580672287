import type { z } from 'zod';
import type { MatchEvent, MatchEventOf, MatchTerms } from './match-events';
import type { Author, Dividend, GameId, GameSettings, Outcome, RatingSystem } from './match-terms';
import type { Result } from './result';

/** What a game may ask of a dictionary, in lower case. Verdicts are recorded, so replay never asks again. */
export interface Lexicon {
  readonly version: string;
  has(word: string): boolean;
  hasPrefix(fragment: string): boolean;
}

/** A set of players that may be too large to copy. */
export interface PlayerSet extends Iterable<string> {
  readonly size: number;
  has(playerId: string): boolean;
}

/** What a match is waiting for, and from whom. */
export interface Wait {
  readonly kind: 'READY' | 'THROW' | 'ANSWER' | 'LAST_CALL' | 'GRAMMAR' | 'VERDICT' | 'REFEREE';
  /** Nobody, while it waits for the grammar judge or a referee. */
  readonly playerIds: PlayerSet;
}

/** What a player can do besides throwing and conceding. */
export type Move =
  | {
      readonly type: 'Challenge';
      readonly playerId: string;
      readonly round: number;
      readonly lexicon: Lexicon;
    }
  | {
      readonly type: 'Answer';
      readonly playerId: string;
      readonly answer: string;
      readonly lexicon: Lexicon;
    }
  | { readonly type: 'AcceptVerdict'; readonly playerId: string }
  | { readonly type: 'CallReferee'; readonly playerId: string };

/** What the grammar judge, or a referee, says of an answer. */
export type Judgement =
  | { readonly type: 'JudgeGrammar'; readonly grammar: 'accepted' | 'rejected' | 'no-judge' | 'failed' }
  | { readonly type: 'Rule'; readonly stands: boolean; readonly author: Author };

/** One throw of a text, looked back on. */
export interface ReviewStep {
  readonly round: number;
  readonly choice: string;
  /** The word in progress before the throw. */
  readonly fragment: string;
  /** The throws that would have kept the text in the dictionary. */
  readonly open: readonly string[];
}

/** What the throws of one round come to. */
export interface RoundResult {
  readonly eliminated: readonly Pick<MatchEventOf<'PlayerEliminated'>['data'], 'playerId' | 'cause'>[];
  readonly dividend: Dividend | null;
  readonly scorerId: string | null;
}

/** The public side of one player's position. What a game does not put here, nobody sees. */
export interface SeatView {
  readonly points?: number;
  /** The revealed throws as one text, in a game where they spell something. */
  readonly text?: string;
  /** What the opponent would be challenging, if they did so now. */
  readonly challengeable?: string;
}

/**
 * The rules of one game. The referee seals and reveals throws and keeps the clock, so a board never holds a
 * sealed throw. Boards are shared: `evolve` never changes one.
 */
export interface Game<Board = unknown> {
  readonly id: GameId;
  readonly name: string;
  /** Raised when the same moves would come to another result. The catalog keeps the rules that this replaces. */
  readonly rulesVersion: number;
  readonly ratingSystem: RatingSystem;
  readonly players: { readonly min: number; readonly max: number };
  /** Every throw there is, as events write it. */
  readonly choices: readonly string[];
  /** Checks a new match's settings and fills in their defaults. Replay never uses it, so a limit can be tightened. */
  readonly settings: z.ZodType<GameSettings>;
  /** The time before a deadline is part of the game, so by default a timed round does not close early. */
  readonly bargaining: boolean;

  /** The choice that a person's typing stands for. */
  readThrow(typed: string): Result<string>;
  /** ROCK, PAPER or SCISSORS: what a choice counts as. */
  handOf(choice: string): string;
  /** Takes the terms as they are: they were checked when the match began. */
  begin(terms: MatchTerms): Board;
  evolve(board: Board, event: MatchEvent): Board;
  /** Who must act, while there is no outcome. */
  wait(board: Board): Wait;
  /** Scores a round from its throws, by player. Null if a missing throw means that it is not played. */
  score(board: Board, throws: ReadonlyMap<string, string>): RoundResult | null;
  decide(board: Board, move: Move | Judgement): Result<readonly MatchEvent[]>;
  /** What it does to these players that time ran out on them, when no round could be scored. */
  timeOut(board: Board, late: readonly string[]): readonly MatchEvent[];
  /** Null while the game goes on. */
  outcome(board: Board): Outcome | null;
  /** The points that a win stands for. Null in a game that is not played for points. */
  target(board: Board): number | null;
  /** Why play could not have come to these points, if it could not. `playedOut` says that they ended the match. */
  doubtScore?(board: Board, points: readonly number[], playedOut: boolean): string | null;
  view(board: Board, playerId: string): SeatView;
  /** In a game where throws spell something. It is a hint, so it is for when the match is over. */
  review?(board: Board, playerId: string, lexicon: Lexicon): ReviewStep[];
}
