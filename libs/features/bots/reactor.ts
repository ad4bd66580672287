import { answering, asPlayer, type Caller } from '@throwdown/access';
import { type AlarmKind, type Reactor, setAlarm, Turns } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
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
import { currentRound, isOver, isToMove, type Match, waitOf } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import { hasTalk, type OnTeamChange, PledgeThrow } from '@throwdown/alliances';
import { type HouseBot, houseBotsOf } from './house-bots';
import { type BotMove, MOVES, type Turn } from './moves';
import { playPolitics, sideOf } from './politics';

/** The event that the bots are answering, if it is not an alarm that woke them. */
type Trigger = RecordedEvent | undefined;

/** Makes a move by the command that a person would send, with a player's rights and no more. */
export function sendMove(
  platform: Platform,
  caller: Caller,
  match: Match,
  move: BotMove,
): Promise<Result<object>> {
  const { matchId } = match.terms;
  const round = currentRound(match);
  switch (move.type) {
    case 'Ready':
      return platform.command(SayReady, { matchId }, caller);
    case 'Throw':
      return platform.command(SubmitThrow, { matchId, round, choice: move.choice }, caller);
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

async function choose(turn: Omit<Turn, 'wait'>): Promise<BotMove | null> {
  const wait = waitOf(turn.match)?.kind;
  if (!wait || wait === 'GRAMMAR' || wait === 'REFEREE') return null;
  if (wait === 'READY') return { type: 'Ready' };
  if (wait === 'VERDICT') return { type: 'AcceptVerdict' };
  return MOVES[turn.match.terms.game]({ ...turn, wait });
}

async function takeTurn(turn: Omit<Turn, 'wait'>, trigger: Trigger): Promise<void> {
  const { platform, bot, match, teams } = turn;
  // A new call makes a bot think again, since its last throw is the one that counts.
  const due = isToMove(match, bot.playerId, platform.clock.now()) || sideOf(bot, teams)?.unanswered;
  const move = due && (await choose(turn));
  if (!move) return;
  const caller = answering(trigger, asPlayer(bot.leagueId, bot.playerId));
  for (const pledge of move.pledges ?? []) {
    await platform.command(PledgeThrow, { ...pledge, round: currentRound(match) }, caller);
  }
  const sent = await sendMove(platform, caller, match, move);
  // The match moved on while the bot thought, and the event that moved it is still to come.
  if (!sent.ok)
    platform.logger.debug({ matchId: match.terms.matchId, ...sent.error }, "A bot's move was refused");
}

async function play(
  platform: Platform,
  matchId: string,
  seated: readonly HouseBot[],
  trigger: Trigger,
): Promise<void> {
  const [loaded] = await platform.query(Matches, [matchId]);
  if (!loaded || isOver(loaded.state)) return;
  const match = loaded.state;
  const teams = hasTalk(match) ? await playPolitics(platform, loaded, seated) : undefined;
  await Promise.all(
    seated.map((bot) => takeTurn({ platform, bot, match, teams: teams?.get(bot.playerId) ?? [] }, trigger)),
  );
}

/** One look at a match at a time, or an event and an alarm could each pledge one throw and make the other's. */
const looks = new Turns();

async function playAll(
  platform: Platform,
  leagueId: string,
  byMatch: ReadonlyMap<string, Trigger>,
): Promise<void> {
  const bots = await houseBotsOf(platform.db, leagueId);
  if (bots.length === 0) return;
  const turns = (await platform.query(Matches, [...byMatch.keys()])).map((match) => {
    const seated = bots.filter(({ playerId }) => match?.state.seats.has(playerId));
    if (!match || seated.length === 0) return null;
    return looks.take(match.id, () => play(platform, match.id, seated, byMatch.get(match.id)));
  });
  await Promise.all(turns);
}

export const teamNewsAlarm: AlarmKind<Platform> = {
  name: 'bots hear their teams',
  ring: (platform, { key, leagueId }) => playAll(platform, leagueId, new Map([[key, undefined]])),
};

/** What bots do to each other they answer in the same look, so only a person's doing needs the alarm. */
export const onTeamChange: OnTeamChange = async (unit, { matchId, actorId, seatIds }) => {
  const bots = await unit.query<{ playerId: string }>(
    sql`select player_id from house_bots where player_id = any(${[actorId, ...seatIds]}::text[])`,
  );
  if (bots.length === 0 || bots.some(({ playerId }) => playerId === actorId)) return;
  await setAlarm(unit, teamNewsAlarm.name, matchId, unit.now);
};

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
  react: (platform, events, leagueId) =>
    playAll(platform, leagueId, new Map(events.map((event) => [event.streamId, event]))),
};
