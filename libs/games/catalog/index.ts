import { classicRps } from '@throwdown/classic-rps';
import { diplomaticRps } from '@throwdown/diplomatic-rps';
import type { Game, GameId, MatchTerms } from '@throwdown/kernel';
import { wordRps } from '@throwdown/word-rps';

/** The one list of games, each with the rules that a new match gets. */
export const games: Readonly<Record<GameId, Game>> = {
  DIPLOMATIC_RPS: diplomaticRps,
  WORD_RPS: wordRps,
  CLASSIC_RPS: classicRps,
};

/** Rules that a later version has replaced. They stay for ever, because their matches are replayed by them. */
export const earlierRules: readonly Game[] = [];

/** The rules that a match began with. */
export function rulesOf({ game, rulesVersion }: Pick<MatchTerms, 'game' | 'rulesVersion'>): Game {
  const rules = [games[game], ...earlierRules].find(
    (each) => each.id === game && each.rulesVersion === rulesVersion,
  );
  if (rules) return rules;
  throw new Error(
    `This release does not have version ${rulesVersion} of the rules of ${games[game].name}. Upgrade Throwdown.`,
  );
}
