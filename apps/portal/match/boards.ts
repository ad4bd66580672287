import type { Game } from '@/generated/graphql';
import type { Board } from './board';
import { classicBoard } from './classic-board';
import { diplomaticBoard } from './diplomatic/diplomatic-board';
import { wordBoard } from './word/word-board';

/** A game in the schema with no board here is a type error. */
export const BOARDS: Record<Game, Board> = {
  DIPLOMATIC_RPS: diplomaticBoard,
  WORD_RPS: wordBoard,
  CLASSIC_RPS: classicBoard,
};
