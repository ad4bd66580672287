// The generated players go on playing, but only for an audience: a site that nobody looks at stays idle, and does not grow.
import { SYSTEM } from '@throwdown/access';
import { type Chore, tablesTopic } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { closedLeagues, topics } from '@throwdown/event-log';
import { MINUTE } from '@throwdown/kernel';
import { currentPlayers } from '@throwdown/leagues';
import { matchesInPlay, matchStream } from '@throwdown/matches';
import type { Platform } from '@throwdown/runtime';
import { CloseSeason, CreateSeason, LeagueSeasons } from '@throwdown/seasons';
import { GeneratedPlayers } from './generated-players';
import { laterStages } from './seasons';

const ROUND_MS = 8000;
/** An hour's play. It is won back a round at a time, so a tab that is left open slows the demo and does not use it up. */
const MOST_ROUNDS = 450;
const WIN_BACK_MS = 10 * MINUTE;
const MOST_EVENTS = 100_000;

async function findCast({ db }: Platform): Promise<{ leagueId: string; ids: string[] } | undefined> {
  const [cast] = await db.query<{ leagueId: string; ids: string[] }>(sql`
    select p.league_id, json_agg(p.id order by p.name) as ids
    from demo_hosts join ${currentPlayers} host on host.asked_id = player_id
      join ${currentPlayers} p on p.league_id = host.league_id and p.asked_id = p.id
    where p.kind = 'GENERATED' and p.removed_at is null and not p.erased and p.league_id not in ${closedLeagues}
    group by 1`);
  return cast;
}

/** While a stage of the latest season is unfinished, closing it is refused and nothing happens. */
async function startNextSeason(
  platform: Platform,
  leagueId: string,
  playerIds: readonly string[],
): Promise<void> {
  const [seasons = []] = await platform.query(LeagueSeasons, [leagueId]);
  const latest = seasons.find(({ name }) => /^Season \d+$/.test(name));
  if (!latest) return;
  if (latest.closedAt === null && !(await platform.command(CloseSeason, { seasonId: latest.id }, SYSTEM)).ok)
    return;
  const name = `Season ${Number(latest.name.split(' ')[1]) + 1}`;
  await platform.command(
    CreateSeason,
    { leagueId, name, stages: laterStages(playerIds), start: true },
    SYSTEM,
  );
}

/** Null on a site with no demo league. It belongs in a process that serves pages, which knows who is watching. */
export async function demoPlay(platform: Platform, mostEvents = MOST_EVENTS): Promise<Chore | null> {
  const { db, log, signals, clock } = platform;
  const { leagueId } = (await findCast(platform)) ?? {};
  if (!leagueId) return null;
  let matchIds = await matchesInPlay(db, leagueId);
  let players: GeneratedPlayers | undefined;
  let allowance = { rounds: MOST_ROUNDS, at: clock.now() };

  async function run(leagueId: string): Promise<void> {
    const pages = [tablesTopic(leagueId), ...matchIds.map((id) => topics.stream(matchStream.type, id))];
    const rounds = Math.min(
      MOST_ROUNDS,
      allowance.rounds + Math.max(0, clock.now() - allowance.at) / WIN_BACK_MS,
    );
    if (rounds < 1 || !pages.some((topic) => signals.isHeard(topic))) return;
    allowance = { rounds: rounds - 1, at: clock.now() };
    const [cast, [head = 0]] = await Promise.all([findCast(platform), log.heads([leagueId])]);
    if (!cast || head >= mostEvents) return;

    players ??= GeneratedPlayers.resume(platform, leagueId, cast.ids);
    matchIds = await matchesInPlay(db, leagueId);
    // In Word RPS a turn is one player's. A move that is refused, as in a paused match, is tried again next time.
    const moves = [...(await players.takeTurn(matchIds)), ...(await players.takeTurn(matchIds))];
    if (moves.length === 0) await startNextSeason(platform, leagueId, cast.ids);
  }
  return { name: 'demo play', everyMs: ROUND_MS, run: () => run(leagueId) };
}
