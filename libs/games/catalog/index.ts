import { classicRps } from '@throwdown/classic-rps';
import { diplomaticRps } from '@throwdown/diplomatic-rps';
import type { Game, GameId } from '@throwdown/kernel';
import { wordRps } from '@throwdown/word-rps';

/** The one list of games. */
export const games: Readonly<Record<GameId, Game>> = {
  DIPLOMATIC_RPS: diplomaticRps,
  WORD_RPS: wordRps,
  CLASSIC_RPS: classicRps,
};
