import { asPlayer } from '@throwdown/access';
import { whipCall } from '@throwdown/diplomatic-strategies';
import type { Result } from '@throwdown/kernel';
import { Players } from '@throwdown/leagues';
import { isStillIn, type LoadedMatch, remainingCount } from '@throwdown/matches';
import { secureRandom } from '@throwdown/random';
import type { Match } from '@throwdown/referee';
import type { CommandType, Platform } from '@throwdown/runtime';
import {
  Briefings,
  CallThrow,
  FoundTeam,
  isMember,
  JoinTeam,
  LeaveTeam,
  type TeamBriefing,
} from '@throwdown/alliances';
import type { HouseBot } from './house-bots';

const BLOC_SIZE = 4;

/** A bot that is still in a game, and what it knows of its teams. */
interface Politician {
  readonly bot: HouseBot;
  readonly teams: readonly TeamBriefing[];
}

type Send = <Input, Value>(
  bot: HouseBot,
  type: CommandType<Input, Value>,
  input: NoInfer<Input>,
) => Promise<Result<Value>>;

interface Table {
  readonly platform: Platform;
  readonly match: Match;
  readonly politicians: readonly Politician[];
  readonly send: Send;
}

/** As a game begins, all but the followers band together. The teams are open, so a person can join any, or all. */
async function formBlocs({ platform, match, politicians, send }: Table): Promise<void> {
  const begun = match.rounds.size > 0 || politicians.some(({ bot }) => match.sealed.has(bot.playerId));
  const partisans = politicians.filter(({ bot, teams }) => bot.style !== 'FOLLOWER' && teams.length === 0);
  if (begun || partisans.length < 2) return;
  const count = Math.max(1, Math.round(partisans.length / BLOC_SIZE));
  const blocs = Array.from({ length: count }, (_, at) =>
    partisans.slice(
      Math.floor((at * partisans.length) / count),
      Math.floor(((at + 1) * partisans.length) / count),
    ),
  );
  await Promise.all(
    blocs.map(async ([founder, ...others]) => {
      if (!founder) return;
      const [player] = await platform.query(Players, [founder.bot.playerId]);
      const team = { matchId: match.terms.matchId, name: `${player?.name}’s Bloc`, open: true };
      const founded = await send(founder.bot, FoundTeam, team);
      if (founded.ok)
        await Promise.all(others.map(({ bot }) => send(bot, JoinTeam, { teamId: founded.value.teamId })));
    }),
  );
}

/** Anyone can be won over but a loyal whip. A loyalist has one side at a time, and the others keep theirs too. */
async function answerInvitations({ send }: Table, { bot, teams }: Politician): Promise<void> {
  const loyal = bot.style === 'LOYALIST';
  const steadfast = loyal && teams.some(({ standing }) => standing === 'WHIP');
  let sides = teams.filter(({ standing }) => isMember(standing));
  for (const invitation of teams.filter(({ standing }) => standing === 'INVITED')) {
    const joined = !steadfast && (await send(bot, JoinTeam, { teamId: invitation.teamId })).ok;
    const dropped = joined ? sides.filter(() => loyal) : [invitation];
    for (const { teamId } of dropped) await send(bot, LeaveTeam, { teamId });
    if (joined) sides = [invitation];
  }
}

async function crackWhip(
  { match, send }: Table,
  bot: HouseBot,
  { teamId, round }: TeamBriefing,
): Promise<void> {
  const word = { teamId, round: round.number };
  const members = round.conduct.filter(({ member }) => member);
  const own = members.find(({ playerId }) => playerId === bot.playerId)?.call;
  if (own) {
    const playerIds = members.filter(({ call }) => call === null).map(({ playerId }) => playerId);
    if (playerIds.length > 0) await send(bot, CallThrow, { ...word, choice: own, playerIds });
    return;
  }
  const others = members.map(({ playerId }) => playerId).filter((playerId) => playerId !== bot.playerId);
  const view = { playersLeft: remainingCount(match), others, lastRound: match.rounds.last()?.tally };
  const { choice, fallGuy } = whipCall(view, secureRandom);
  await send(bot, CallThrow, { ...word, choice });
  if (fallGuy) await send(bot, CallThrow, { ...word, choice: fallGuy.choice, playerIds: [fallGuy.id] });
}

const STEPS: readonly ((table: Table) => Promise<unknown>)[] = [
  formBlocs,
  (table) => Promise.all(table.politicians.map((politician) => answerInvitations(table, politician))),
  (table) =>
    Promise.all(
      table.politicians.flatMap(({ bot, teams }) =>
        teams.filter(({ standing }) => standing === 'WHIP').map((team) => crackWhip(table, bot, team)),
      ),
    ),
];

/** Lets the bots of a game found, join and whip teams. Gives the teams that each is then in, the last joined first. */
export async function playPolitics(
  platform: Platform,
  { id: matchId, leagueId, state: match }: LoadedMatch,
  seated: readonly HouseBot[],
): Promise<Map<string, TeamBriefing[]>> {
  // The last two play ordinary RPS, where a pledge would only give a throw away.
  if (remainingCount(match) <= 2) return new Map();
  const bots = seated.filter(({ playerId }) => isStillIn(match, playerId));
  const brief = async (): Promise<Politician[]> => {
    const seats = { leagueId, matchId, seatIds: bots.map(({ playerId }) => playerId) };
    const briefings = await platform.query(Briefings, seats);
    return bots.map((bot, at) => ({ bot, teams: briefings[at] ?? [] }));
  };

  let politicians = await brief();
  for (const step of STEPS) {
    let acted = false;
    const send: Send = (bot, type, input) => {
      acted = true;
      return platform.command(type, input, asPlayer(bot.leagueId, bot.playerId));
    };
    await step({ platform, match, politicians, send });
    if (acted) politicians = await brief();
  }
  return new Map(
    politicians.map(({ bot, teams }) => [bot.playerId, teams.filter(({ standing }) => isMember(standing))]),
  );
}

/** The team whose call a bot goes by: the last that it joined, of those that have called for it. */
export function sideOf(
  { playerId }: HouseBot,
  teams: readonly TeamBriefing[],
): { team: TeamBriefing; call: string | null; unanswered: boolean } | undefined {
  const sides = teams.map((team) => {
    const own = team.round.conduct.find((conduct) => conduct.playerId === playerId);
    return { team, call: own?.call ?? null, unanswered: own?.unanswered ?? false };
  });
  return sides.find(({ call }) => call !== null) ?? sides[0];
}
