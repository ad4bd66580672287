import type { Reactor } from '@throwdown/consumers';
import type { MatchEvent, Result } from '@throwdown/kernel';
import {
  AcceptVerdict,
  AnswerChallenge,
  Concede,
  Matches,
  RaiseChallenge,
  SayReady,
  SubmitThrow,
} from '@throwdown/matches';
import { currentRound, isToMove, type Match, waitOf } from '@throwdown/referee';
import { asPlayer, type Platform } from '@throwdown/runtime';
import { type HouseBot, houseBotsOf } from './house-bots';
import { type BotMove, MOVES } from './moves';

/** Makes a move by the command that a person would send, with a player's rights and no more. */
function send(platform: Platform, bot: HouseBot, match: Match, move: BotMove): Promise<Result<object>> {
  const caller = asPlayer(bot.leagueId, bot.playerId);
  const { matchId } = match.terms;
  switch (move.type) {
    case 'Ready':
      return platform.command(SayReady, { matchId }, caller);
    case 'Throw':
      return platform.command(
        SubmitThrow,
        { matchId, round: currentRound(match), choice: move.choice },
        caller,
      );
    case 'Challenge':
      return platform.command(RaiseChallenge, { matchId, round: match.rounds.size }, caller);
    case 'Answer':
      return platform.command(AnswerChallenge, { matchId, answer: move.answer }, caller);
    case 'AcceptVerdict':
      return platform.command(AcceptVerdict, { matchId }, caller);
    case 'Concede':
      return platform.command(Concede, { matchId }, caller);
  }
}

async function choose(platform: Platform, bot: HouseBot, match: Match): Promise<BotMove | null> {
  const wait = waitOf(match)?.kind;
  if (!wait || wait === 'GRAMMAR' || wait === 'REFEREE') return null;
  if (wait === 'READY') return { type: 'Ready' };
  if (wait === 'VERDICT') return { type: 'AcceptVerdict' };
  return MOVES[match.terms.game]({ platform, bot, match, wait });
}

async function takeTurn(platform: Platform, bot: HouseBot, match: Match): Promise<void> {
  const move = isToMove(match, bot.playerId, platform.clock.now()) && (await choose(platform, bot, match));
  if (!move) return;
  const sent = await send(platform, bot, match, move);
  // The match moved on while the bot thought, and the event that moved it is still to come.
  if (!sent.ok)
    platform.logger.debug({ matchId: match.terms.matchId, ...sent.error }, "A bot's move was refused");
}

/**
 * Plays for the house bots. An event only says which match to look at: what a bot does follows from the match as it
 * is now, so seeing an event twice, or after a restart, does no harm.
 */
export const botReactor: Reactor<Platform, MatchEvent> = {
  name: 'bots',
  handles: [
    'MatchStarted',
    'PlayerReadied',
    'RoundOpened',
    'LastCallOpened',
    'ChallengeRaised',
    'VerdictProposed',
  ],
  async react(platform, events, leagueId) {
    const bots = await houseBotsOf(platform.db, leagueId);
    if (bots.length === 0) return;
    const matches = await platform.query(Matches, [...new Set(events.map(({ streamId }) => streamId))]);
    const turns = matches.flatMap((match) =>
      match
        ? bots
            .filter(({ playerId }) => match.state.seats.has(playerId))
            .map((bot) => takeTurn(platform, bot, match.state))
        : [],
    );
    await Promise.all(turns);
  },
};
