// Measures how ratings hold up as a league's log and its exact fractions grow. `--embedded` uses PGlite.
import { Projector } from '@throwdown/consumers';
import { type Database, openPostgres, sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { ok, unwrap } from '@throwdown/kernel';
import { addPlayers, FoundLeague } from '@throwdown/leagues';
import { addRefereedMatch } from '@throwdown/matches';
import { seededRandom } from '@throwdown/random';
import { formatFraction, type Point, rate, ZERO } from '@throwdown/rating';
import { END_OF_TIME, HistoryPages, RatingPages } from '@throwdown/ratings';
import { Platform, SYSTEM } from '@throwdown/runtime';
import { readSettings } from '@throwdown/settings';
import { privatePostgres, runScript, scratchFolder } from '@throwdown/stack';
import { testPglite } from '@throwdown/testing';
import { diplomaticGame, entriesOfAll, wordMatch } from './games';

const SIZES = [30_000, 300_000];
const game = 'DIPLOMATIC_RPS';
const random = seededRandom('ratings');

interface Club {
  readonly leagueId: string;
  readonly playerIds: readonly string[];
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each is timed in turn, so that other work on the machine falls on all alike. */
async function medians(works: readonly (() => unknown)[]): Promise<string> {
  const times = works.map((): number[] => []);
  for (let run = 0; run < 201; run++) {
    for (const [index, work] of works.entries()) times[index]?.push(await timed(work));
  }
  return times.map((each) => `${each.sort((a, b) => a - b)[100]?.toFixed(2)} ms`).join(', ');
}

/** Half of its events are of 20-player Diplomatic games, and half of Word RPS. */
async function clubOf(platform: Platform, size: number): Promise<Club> {
  const league = { name: 'Club', slug: `club-${size}`, timeZone: 'UTC' };
  const { leagueId } = unwrap(await platform.command(FoundLeague, league, SYSTEM));
  const people = Array.from({ length: 200 }, (_, index) => ({ name: `Player ${index}` }));
  const { playerIds } = unwrap(
    await platform.log.append(leagueId, SYSTEM, async (unit) =>
      ok({ playerIds: unwrap(await addPlayers(unit, people)) }),
    ),
  );
  for (let [written, at] = [0, 0]; written < size; written += 10_000) {
    await platform.log.append(leagueId, SYSTEM, async (unit) => {
      for (let lead = 0; unit.events.length < 10_000; at += 60_000) {
        const refereed = (lead > 0 ? wordMatch : diplomaticGame)(playerIds, at, random);
        lead += lead > 0 ? -refereed.events.length : refereed.events.length;
        await addRefereedMatch(unit, refereed);
      }
      return ok({});
    });
  }
  return { leagueId, playerIds };
}

async function rebuild(platform: Platform, { leagueId }: Club): Promise<void> {
  const [events] = await platform.log.heads([leagueId]);
  const ms = await timed(() => new Projector(platform, platform.projections).rebuild(leagueId, ['ratings']));
  console.log(`Rebuilding ratings from ${events} events: ${(ms / 1000).toFixed(1)} s`);
}

function top50(platform: Platform, { leagueId }: Club): () => unknown {
  return () => platform.query(RatingPages, [{ leagueId, game, limit: 51, after: null }]);
}

function history(platform: Platform, { playerIds: [playerId = ''] }: Club): () => unknown {
  const page = { playerId, game, until: END_OF_TIME, limit: 11, after: null, newestFirst: true } as const;
  return () => platform.query(HistoryPages, [page]);
}

/** Rates 1,000 games of 1,000 players in the pure library, and gives everyone's last point. */
function longCareers(): Point[] {
  const playerIds = Array.from({ length: 1000 }, (_, index) => `${index}`);
  let latest: Point[] = [];
  const times = Array.from({ length: 1000 }, (_, at) => {
    const entries = entriesOfAll(playerIds, at, random);
    const start = performance.now();
    latest = rate(entries, latest);
    return performance.now() - start;
  });
  const median = (from: number): string | undefined =>
    times
      .slice(from, from + 21)
      .sort((a, b) => a - b)[10]
      ?.toFixed(1);
  console.log(`Rating a game of 1,000 players: ${median(0)} ms at first, ${median(979)} ms by the 1,000th`);
  return latest;
}

async function measure(platform: Platform): Promise<void> {
  const clubs = [];
  for (const size of SIZES) clubs.push(await clubOf(platform, size));
  for (const club of clubs) await rebuild(platform, club);
  console.log(`Top 50, at each size: ${await medians(clubs.map((club) => top50(platform, club)))}`);
  console.log(
    `10 points of a history, at each size: ${await medians(clubs.map((club) => history(platform, club)))}`,
  );

  const exacts = longCareers().map(({ exact }) => formatFraction(exact ?? ZERO));
  const [, grown] = clubs;
  await platform.db.query(sql`
    update ratings set exact = (${exacts}::text[])[array_position(${grown?.playerIds}::text[], player_id)]
    where league_id = ${grown?.leagueId} and game = ${game}`);
  const times = await medians(clubs.map((club) => top50(platform, club)));
  console.log(`Top 50, with short fractions and with those (${exacts[0]?.length} characters): ${times}`);
}

await runScript(async (atExit) => {
  let db: Database;
  if (process.argv.includes('--embedded')) {
    db = await testPglite();
  } else {
    const scratch = scratchFolder();
    atExit(scratch.remove);
    const postgres = await privatePostgres(scratch.path);
    atExit(() => postgres.service.stop());
    await postgres.service.start();
    db = openPostgres(postgres.url);
  }
  const platform = await Platform.open({ settings: readSettings({ LOG_LEVEL: 'error' }), features, db });
  atExit(() => platform.close());
  await measure(platform);
  return 0;
});
