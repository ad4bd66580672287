import { LETTERS } from '@throwdown/classic-strategies';
import { diplomaticMove, type DiplomaticThrow } from '@throwdown/diplomatic-strategies';
import type { GameId, Wait } from '@throwdown/kernel';
import { remainingCount } from '@throwdown/matches';
import { secureRandom } from '@throwdown/random';
import { type Match, opponentOf, seatViewOf } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import type { TeamBriefing } from '@throwdown/alliances';
import type { WordBoard } from '@throwdown/word-rps';
import type { WordMove } from '@throwdown/word-strategies';
import { classicRounds } from './classic-rounds';
import type { HouseBot } from './house-bots';
import { ownWordsOf } from './own-words';
import { sideOf } from './politics';
import { Thinker } from './thinker';

export type BotMove = (WordMove | { readonly type: 'Ready' | 'AcceptVerdict' }) & {
  /** What it tells its teams first. */
  readonly pledges?: readonly { readonly teamId: string; readonly choice: string }[];
};

export interface Turn {
  readonly platform: Platform;
  readonly bot: HouseBot;
  readonly match: Match;
  readonly teams: readonly TeamBriefing[];
  readonly wait: Extract<Wait['kind'], 'THROW' | 'ANSWER' | 'LAST_CALL'>;
}

const thinker = new Thinker();

async function classic({ bot: { playerId, level }, match }: Turn): Promise<BotMove> {
  const seat = `${match.terms.matchId} ${playerId}`;
  const hand = await thinker.ask('classic', { seat, level, rounds: classicRounds(match, playerId) });
  return { type: 'Throw', choice: LETTERS[hand] };
}

async function word({ platform, bot: { playerId, leagueId, level }, match, wait }: Turn): Promise<BotMove> {
  const [mine, theirs] = [seatViewOf(match, playerId), seatViewOf(match, opponentOf(match, playerId) ?? '')];
  const { target, sentences } = match.board as WordBoard;
  return thinker.ask('word', {
    level,
    wait,
    mine: mine.text ?? '',
    theirs: theirs.text ?? '',
    needs: [target - (mine.points ?? 0), target - (theirs.points ?? 0)],
    sentences,
    ...(await ownWordsOf(platform, leagueId, match)),
  });
}

async function diplomatic({ bot, match, teams }: Turn): Promise<BotMove> {
  const side = sideOf(bot, teams);
  const others = side?.team.round.conduct.filter(({ playerId }) => playerId !== bot.playerId) ?? [];
  const pledges: Record<string, number> = {};
  for (const { pledge } of others) if (pledge) pledges[pledge] = (pledges[pledge] ?? 0) + 1;
  const teamLeft = 1 + others.filter(({ call }) => call === side?.call).length;
  const view = {
    playersLeft: remainingCount(match),
    lastRound: match.rounds.last()?.tally,
    ...(side?.call && { call: { choice: side.call as DiplomaticThrow, teamLeft } }),
    ...(Object.keys(pledges).length > 0 && { pledges }),
  };
  const { choice, pledge } = diplomaticMove(bot.style, view, secureRandom);
  // A traitor tells each of its teams what that team wants to hear.
  const toldTo = (team: TeamBriefing): string =>
    (bot.style === 'TRAITOR' && sideOf(bot, [team])?.call) || pledge;
  return {
    type: 'Throw',
    choice,
    pledges: teams.map((team) => ({ teamId: team.teamId, choice: toldTo(team) })),
  };
}

/** How a bot plays each game. These read closed rounds, which every spectator sees, and the bot's own teams. */
export const MOVES: Readonly<Record<GameId, (turn: Turn) => Promise<BotMove>>> = {
  CLASSIC_RPS: classic,
  WORD_RPS: word,
  DIPLOMATIC_RPS: diplomatic,
};
