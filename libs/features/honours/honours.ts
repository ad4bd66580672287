import { LEAGUE_IS_KEY } from '@throwdown/access';
import { localDay } from '@throwdown/calendar';
import { LeaguePastSeasons } from '@throwdown/imports';
import { Leagues, Players } from '@throwdown/leagues';
import { type Lookup, lookup, type Platform } from '@throwdown/runtime';
import { LeagueSeasons, podiumOf, type SeasonView } from '@throwdown/seasons';
import DataLoader from 'dataloader';

const KEYS_AT_ONCE = 100;

interface Place {
  readonly playerId: string;
  readonly place: number;
}

interface Contest {
  /** That of a season, or of a past season. */
  readonly contestId: string;
  readonly seasonId: string | null;
  readonly name: string;
  readonly year: number;
  /** Zero for a past season, which so comes last in its year. */
  readonly closedAt: number;
}

export interface Honour extends Place, Contest {
  readonly shared: boolean;
}

/** Reads one key. Those asked for together go in one statement. */
type Load = <Key, Value>(of: Lookup<Key, Value>, key: Key) => Promise<Value | null | undefined>;

/** `places` are best first. Two entrants who have since been merged keep the better of their places. */
async function award(load: Load, contest: Contest, places: readonly Place[]): Promise<Honour[]> {
  const current = await Promise.all(
    places.map(async ({ playerId, place }) => ({
      playerId: (await load(Players, playerId))?.id ?? playerId,
      place,
    })),
  );
  const held = current.filter((own) => own === current.find(({ playerId }) => playerId === own.playerId));
  return held.map((own) => ({
    ...contest,
    ...own,
    shared: held.some((other) => other !== own && other.place === own.place),
  }));
}

export async function honoursOfSeason(load: Load, season: SeasonView): Promise<Honour[]> {
  const { id, leagueId, name } = season;
  if (season.closedAt === null) return [];
  const closedAt = season.firstClosedAt ?? season.closedAt;
  const [league, places] = await Promise.all([
    load(Leagues, leagueId),
    podiumOf(season, async (table, slice) => (await load(table, slice)) ?? undefined),
  ]);
  const { year } = localDay(closedAt, league?.timeZone ?? 'UTC');
  return award(load, { contestId: id, seasonId: id, name, year, closedAt }, places);
}

async function honoursOfLeague(load: Load, leagueId: string): Promise<Honour[]> {
  const [seasons, past] = await Promise.all([
    load(LeagueSeasons, leagueId),
    load(LeaguePastSeasons, leagueId),
  ]);
  const honours = await Promise.all([
    ...(seasons ?? []).filter(({ hidden }) => !hidden).map((season) => honoursOfSeason(load, season)),
    ...(past ?? []).map(({ id, name, year, championIds }) =>
      award(
        load,
        { contestId: id, seasonId: null, name, year, closedAt: 0 },
        championIds.map((playerId) => ({ playerId, place: 1 })),
      ),
    ),
  ]);
  return honours.flat();
}

/** Nothing is stored: honours are read from the stored tables, so they follow whatever corrects those. */
export const LeagueHonours = lookup(LEAGUE_IS_KEY, (platform, leagueIds: readonly string[]) => {
  const load = batching(platform);
  return Promise.all(leagueIds.map((leagueId) => honoursOfLeague(load, leagueId)));
});

function batching(platform: Platform): Load {
  const loaders = new Map<object, DataLoader<unknown, unknown>>();
  return <Key, Value>(of: Lookup<Key, Value>, key: Key) => {
    const loader =
      loaders.get(of) ??
      new DataLoader((keys) => platform.query(of, keys as readonly Key[]), { maxBatchSize: KEYS_AT_ONCE });
    loaders.set(of, loader);
    return loader.load(key) as Promise<Value | null>;
  };
}
