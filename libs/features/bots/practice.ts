import { asPlayer, NO_LEAGUE } from '@throwdown/access';
import { Accounts, throttle } from '@throwdown/accounts';
import { type AlarmKind, setAlarm } from '@throwdown/consumers';
import { newId, type Unit } from '@throwdown/event-log';
import { games } from '@throwdown/games';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, refuse, type Result } from '@throwdown/kernel';
import { addPlayers, findLeague, findPlayerOfAccount, foundLeague } from '@throwdown/leagues';
import { Concede, Matches, startMatch } from '@throwdown/matches';
import { command, type Platform } from '@throwdown/runtime';
import { addHouseBots, type BotLevel, houseBotsOf } from './house-bots';

/** A fixed id, so that the lock on its head row lets only one process found it. */
export const PRACTICE_LEAGUE_ID = 'practice';
const PRACTICE_LEAGUE = {
  name: 'Practice',
  timeZone: 'UTC',
  description: 'Unrated matches against the house bots.',
};

const TABLE = { usual: 12, most: 50 };
const LONGEST_MS = DAY;

async function openLeague(unit: Unit): Promise<Result<unknown>> {
  if (await findLeague(unit, unit.leagueId)) return ok({});
  const founded = await foundLeague(unit, { ...PRACTICE_LEAGUE, slug: 'practice' }, null);
  // Somebody's own league may have the plain address.
  return founded.ok ? founded : foundLeague(unit, { ...PRACTICE_LEAGUE, slug: `practice-${newId()}` }, null);
}

async function playerFor(unit: Unit, accountId: string, name: string): Promise<Result<string[]>> {
  const own = await findPlayerOfAccount(unit, unit.leagueId, accountId);
  return own ? ok([own.id]) : addPlayers(unit, [{ name, accountId }]);
}

/** The same few bots play everybody. More are added only when too few suit. */
async function opponents(unit: Unit, count: number, level: BotLevel): Promise<Result<string[]>> {
  const bots = (await houseBotsOf(unit, unit.leagueId)).filter((bot) => bot.level === level);
  const ids = bots.slice(0, count).map(({ playerId }) => playerId);
  const added = ids.length < count ? await addHouseBots(unit, { count: count - ids.length, level }) : ok([]);
  return added.ok ? ok([...ids, ...added.value]) : added;
}

/** Starts a match against bots for any account or guest, in a league that the site keeps for it. */
export const StartPractice = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async (platform, input: Schema.PracticeStartInput, caller) => {
    const { accountId, address } = caller;
    const { game, settings, level } = input;
    const { name: gameName, players } = games[game];
    const most = Math.min(players.max, TABLE.most);
    const count = input.playerCount ?? Math.min(most, TABLE.usual);
    if (count < 2 || count > most) {
      const range = most === 2 ? '2' : `2 to ${most}`;
      return refuse('OUT_OF_RANGE', `Practice at ${gameName} is for ${range} players.`, 'playerCount');
    }
    const allowed = await throttle(platform, { [`practice ${accountId}`]: 60, [`practice ${address}`]: 600 });
    if (!allowed.ok) return allowed;
    const [account] = await platform.query(Accounts, [accountId]);

    return platform.log.append(PRACTICE_LEAGUE_ID, caller, async (unit) => {
      const league = await openLeague(unit);
      if (!league.ok) return league;
      const player = await playerFor(
        unit,
        accountId,
        account?.name ?? `Guest ${newId().slice(0, 4).toUpperCase()}`,
      );
      if (!player.ok) return player;
      const bots = await opponents(unit, count - 1, level ?? 'EXPERT');
      if (!bots.ok) return bots;
      const playerIds = [...player.value, ...bots.value];
      const origin = { kind: 'PRACTICE', id: playerIds[0] ?? '' };
      const started = await startMatch(unit, { game, settings, playerIds, origin });
      if (started.ok) await setAlarm(unit, practiceAlarm.name, started.value.matchId, unit.now + LONGEST_MS);
      return started;
    });
  },
);

/** Practice has no clock, so a match that its player walked away from is conceded for them. */
export const practiceAlarm: AlarmKind<Platform> = {
  name: 'practice over',
  async ring(platform, { key: matchId, leagueId }) {
    const [match] = await platform.query(Matches, [matchId]);
    const playerId = match?.state.terms.origin?.id;
    // It is refused if the match is over, which is as it should be.
    if (playerId) await platform.command(Concede, { matchId }, asPlayer(leagueId, playerId));
  },
};
