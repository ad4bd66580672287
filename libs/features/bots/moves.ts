import { LETTERS } from '@throwdown/classic-strategies';
import { diplomaticMove } from '@throwdown/diplomatic-strategies';
import type { GameId, Wait } from '@throwdown/kernel';
import { ownWords, WordLists } from '@throwdown/matches';
import { secureRandom } from '@throwdown/random';
import { type Match, seatViewOf } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import type { WordMove } from '@throwdown/word-strategies';
import { classicRounds, opponentOf } from './classic-rounds';
import type { HouseBot } from './house-bots';
import { Thinker } from './thinker';

export type BotMove = WordMove | { readonly type: 'Ready' | 'AcceptVerdict' };

interface Turn {
  readonly platform: Platform;
  readonly bot: HouseBot;
  readonly match: Match;
  readonly wait: Extract<Wait['kind'], 'THROW' | 'ANSWER' | 'LAST_CALL'>;
}

const thinker = new Thinker();

async function classic({ bot: { playerId, level }, match }: Turn): Promise<BotMove> {
  const seat = `${match.terms.matchId} ${playerId}`;
  const hand = await thinker.ask('classic', { seat, level, rounds: classicRounds(match, playerId) });
  return { type: 'Throw', choice: LETTERS[hand] };
}

async function word({ platform, bot: { playerId, leagueId, level }, match, wait }: Turn): Promise<BotMove> {
  const { wordListVersion } = match.terms;
  const [history] = wordListVersion > 0 ? await platform.query(WordLists, [leagueId]) : [];
  return thinker.ask('word', {
    level,
    wait,
    mine: seatViewOf(match, playerId).text ?? '',
    theirs: seatViewOf(match, opponentOf(match, playerId)).text ?? '',
    sentences: match.terms.settings['sentences'] === true,
    ownWords: history ? ownWords(history, wordListVersion) : new Map(),
    wordListVersion,
  });
}

async function diplomatic({ bot, match }: Turn): Promise<BotMove> {
  const view = {
    playersLeft: match.seats.size - match.eliminations.size,
    lastRound: match.rounds.last()?.tally,
  };
  return { type: 'Throw', choice: diplomaticMove(bot.style, view, secureRandom).choice };
}

/** How a bot plays each game. These read closed rounds only, which every spectator sees. */
export const MOVES: Readonly<Record<GameId, (turn: Turn) => Promise<BotMove>>> = {
  CLASSIC_RPS: classic,
  WORD_RPS: word,
  DIPLOMATIC_RPS: diplomatic,
};
