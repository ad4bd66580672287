import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import {
  countEach,
  findEach,
  findInSlices,
  inGroups,
  type Queryable,
  selectEach,
  sql,
} from '@throwdown/database';
import type { Page } from '@throwdown/graphql';
import { refuse, type Refused } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { currentPlayers } from './views';

export type PlayerKind = 'PERSON' | 'GENERATED' | 'BOT';

export interface Player {
  readonly id: string;
  readonly leagueId: string;
  readonly kind: PlayerKind;
  /** Unique in the league. */
  readonly name: string;
  readonly nameKey: string;
  /** What an organizer entered, for organizers and the player only. */
  readonly email: string | null;
  readonly accountId: string | null;
  /** When the account took this player over. An organizer could have arranged that for themselves. */
  readonly claimedAt: Date | null;
  readonly mergedInto: string | null;
  readonly erased: boolean;
  readonly removedAt: Date | null;
  /** The account that a removed player had, and gets back if they are restored. */
  readonly removedAccountId: string | null;
  readonly createdAt: Date;
  /** Not set until they have changed. */
  readonly updatedAt?: Date | null;
}

export const wasRemoved = ({ name }: Player): Refused =>
  refuse('PLAYER_REMOVED', `${name} was removed from the league. Restore them first.`, 'playerId');

export const ERASED_NAME = 'Erased player';

export const NO_SUCH_PLAYER = refuse('NOT_FOUND', 'There is no such player.', 'playerId');

/** The players with exactly these ids, in their order. */
export function findPlayers(db: Queryable, ids: readonly string[]): Promise<(Player | null)[]> {
  return findEach<Player>(db, sql`select * from players`, 'id', ids);
}

/** Those of these players who can be given a seat: they are of this league, and neither merged away nor erased. */
async function seatable(db: Queryable, leagueId: string, ids: readonly string[]): Promise<string[]> {
  const found = await findInSlices<{ id: string }>(
    db,
    ids,
    (some) => sql`
    select p.id from unnest(${some}::text[]) as wanted,
      lateral (select id, league_id, merged_into, erased from players where id = wanted offset 0) p
    where league_id = ${leagueId} and merged_into is null and not erased`,
  );
  const known = new Set(found.map(({ id }) => id));
  return ids.filter((id) => known.has(id));
}

/** Refuses anyone who is not `seatable`. */
export async function checkPlayers(
  db: Queryable,
  leagueId: string,
  ids: readonly string[],
  field: string,
): Promise<Refused | null> {
  const known = new Set(await seatable(db, leagueId, ids));
  const stranger = ids.find((id) => !known.has(id));
  if (stranger === undefined) return null;
  return refuse('NOT_IN_LEAGUE', `This league has no player with the id "${stranger.slice(0, 40)}".`, field);
}

export async function findPlayerOfAccount(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
): Promise<Player | null> {
  const [player] = await db.query<Player>(
    sql`select * from players where league_id = ${leagueId} and account_id = ${accountId}`,
  );
  return player ?? null;
}

/** Players as they are shown: the id of one who was merged away gives the one who stayed. */
export function findCurrentPlayers(db: Queryable, ids: readonly string[]): Promise<(Player | null)[]> {
  return findEach<Player & { askedId: string }>(db, sql`select * from ${currentPlayers} p`, 'askedId', ids);
}

export const Players = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findCurrentPlayers(db, ids),
);

async function mergedInto(db: Queryable, playerIds: readonly string[]): Promise<Player[][]> {
  const rows = await db.query<Player>(
    sql`select * from players where merged_into = any(${playerIds}::text[]) order by id`,
  );
  return inGroups(playerIds, rows, (row) => row.mergedInto);
}

/** For each player, those who were merged into them. */
export const FormerPlayers = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  mergedInto(db, ids),
);

export async function formerIdsOf(db: Queryable, playerIds: readonly string[]): Promise<string[][]> {
  return (await mergedInto(db, playerIds)).map((group) => group.map(({ id }) => id));
}

export interface PlayerFilter {
  readonly leagueId: string;
  /** A part of a name, folded by `nameKey`. */
  readonly search: string;
  readonly claimed: boolean | null;
  readonly kind: PlayerKind | null;
  readonly removed: boolean;
  readonly updatedSince: number | null;
}

const matching = sql`
  from players p
  where p.league_id = k.filter->>'leagueId' and merged_into is null and not erased
    and (removed_at is not null) = (k.filter->>'removed')::boolean
    and strpos(name_key, k.filter->>'search') > 0
    and coalesce((account_id is not null) = (k.filter->>'claimed')::boolean, true)
    and coalesce(greatest(created_at, updated_at) >= to_timestamp((k.filter->>'updatedSince')::float8 / 1000), true)
    and coalesce(kind = k.filter->>'kind', true)`;

const page = sql`
  select p.* ${matching}
    and (name_key, id) > (coalesce(k.filter#>>'{after,0}', ''), coalesce(k.filter#>>'{after,1}', ''))
  order by name_key, id limit (k.filter->>'limit')::int`;

export const PlayerPages = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (PlayerFilter & Page)[]) =>
  selectEach<Player>(db, keys, page),
);

export const PlayerCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly PlayerFilter[]) =>
  countEach(db, keys, matching),
);
