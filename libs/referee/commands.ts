import type { Author, Ending, Judgement, Lexicon, Move } from '@throwdown/kernel';
import type { MatchSetup } from './setup';

/** A result as an organizer states it. */
export interface StatedResult {
  readonly scores: readonly { readonly playerId: string; readonly points: number }[];
  readonly ending?: Ending | null;
  readonly winnerId?: string | null;
}

/** One cell of a grid as it should be. Null empties it. */
export interface Fix {
  readonly playerId: string;
  readonly round: number;
  readonly entry: string | null;
}

export type PlayerCommand =
  | { type: 'Throw'; playerId: string; round: number; choice: string; salt: string; withoutAccount?: boolean }
  | { type: 'Concede'; playerId: string }
  | { type: 'Ready'; playerId: string }
  | { type: 'Unready'; playerId: string }
  | { type: 'ProposeTime'; playerId: string; at: number }
  | { type: 'AcceptTime'; playerId: string; at: number }
  | { type: 'DeclineTime'; playerId: string }
  | { type: 'AskForTime'; playerId: string; days: number }
  | Move;

export type ClockCommand =
  /** The deadline has come. It does nothing if that is no longer the match's deadline. */
  | { type: 'Expire'; deadline: number; outage: boolean }
  /** The site's clock was set back. A wait that began in what is now the future starts afresh. */
  | { type: 'Rewind' }
  | { type: 'CallTime'; round: number; author: Author }
  /** With `from`, it applies only while that is the deadline. */
  | {
      type: 'Extend';
      to: { until: number } | { seconds: number };
      from: number | null;
      author: Author | null;
    }
  /** A fixture's window is now this. It does nothing once a round has been played. */
  | { type: 'MoveWindow'; opensAt: number; closesAt: number; author: Author }
  | { type: 'CountDown'; round: number; byAccountId: string | null }
  | { type: 'AnswerTimeRequest'; grant: boolean; author: Author }
  | { type: 'Pause'; until: number; author: Author }
  | { type: 'Resume'; author: Author };

export type OfficialCommand =
  | { type: 'Forfeit'; playerIds: readonly string[]; author: Author | null }
  | {
      type: 'EnterRound';
      round: number;
      entries: readonly { playerId: string; entry: string }[];
      lexicon: Lexicon;
      author: Author;
    }
  | { type: 'RecordResult'; result: StatedResult; author: Author; playedAt?: number; byPlayers?: true }
  | Judgement;

export type CorrectionCommand =
  | { type: 'Appeal'; playerId: string; reasonId: string | null }
  | { type: 'DecideAppeal'; overturn: boolean; author: Author }
  | { type: 'CorrectResult'; result: StatedResult; author: Author }
  | { type: 'CorrectRecord'; fixes: readonly Fix[]; lexicon: Lexicon; author: Author }
  | { type: 'Void'; author: Author | null };

export type MatchAction =
  { type: 'Start'; setup: MatchSetup } | PlayerCommand | ClockCommand | OfficialCommand | CorrectionCommand;

/** `now` is in milliseconds. */
export type MatchCommand = MatchAction & { now: number };

export type Command<Type extends MatchAction['type']> = Extract<MatchAction, { type: Type }>;
