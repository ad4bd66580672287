import type { PlayedRound, Predictability, Hand } from '@throwdown/classic-strategies';
import type { PlayedMatch, Puzzle, SeatAnalysis, WordBotLevel, WordMove } from '@throwdown/word-strategies';

// What crosses to the bots' thread is all that a bot knows: plain copies of revealed throws, and never a match.

export interface ClassicQuestion {
  /** Names the seat, so that what was learned of earlier rounds need not be learned again. */
  readonly seat: string;
  readonly level: WordBotLevel;
  /** With the bot as `player`. */
  readonly rounds: readonly PlayedRound[];
}

export interface OwnWords {
  readonly ownWords: ReadonlyMap<string, boolean>;
  readonly wordListVersion: number;
}

export interface WordQuestion extends OwnWords {
  readonly level: WordBotLevel;
  readonly wait: 'THROW' | 'ANSWER' | 'LAST_CALL';
  readonly mine: string;
  readonly theirs: string;
  readonly sentences: boolean;
  readonly needs: readonly [mine: number, theirs: number];
}

export interface Topics {
  classic: { question: ClassicQuestion; answer: Hand };
  word: { question: WordQuestion; answer: WordMove };
  predictability: { question: readonly PlayedRound[]; answer: Predictability };
  analysis: { question: PlayedMatch & OwnWords; answer: SeatAnalysis[] };
  puzzle: { question: { readonly day: string; readonly pointsNeeded: number }; answer: Puzzle };
}

export type Topic = keyof Topics;

export interface Asked<Of extends Topic = Topic> {
  readonly id: number;
  readonly topic: Of;
  readonly question: Topics[Of]['question'];
}
