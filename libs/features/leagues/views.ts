// What other features may join in SQL, in place of this feature's tables. They are subqueries, which PostgreSQL
// plans as it would a stored view, so they need no migration and whoever uses one has to import it.
import { type Sql, sql } from '@throwdown/database';

/**
 * A row for every player id, `asked_id`, with the `Player` who that is today: the id of one who was merged away gives
 * the one who stayed. Find rows by `asked_id` or `league_id`. To go the other way, use `idsOfPlayer`.
 * A removed player has no address here, so nothing is sent to them and their links stop working.
 */
export const currentPlayers = sql`(
  select asked.id as asked_id, asked.league_id, p.id, p.kind, p.name, p.name_key,
    case when p.removed_at is null then p.email end as email, p.account_id,
    p.claimed_at, p.merged_into, p.erased, p.removed_at, p.removed_account_id, p.created_at, p.updated_at
  from players asked join players p on p.id = coalesce(asked.merged_into, asked.id))`;

/** The `id` of a player (or of `any(...)`), and of each who was merged into them. A match keeps the ids that it began with. */
export function idsOfPlayer(playerId: Sql): Sql {
  return sql`(select own.id from players own where own.id = ${playerId} or own.merged_into = ${playerId})`;
}

/** A row for each organizer of each league. */
export const leagueOrganizers = sql`(select league_id, account_id from organizers)`;

/** A row for each league, deleted ones too, without its codes and keys. */
export const leagueRecords = sql`(
  select id, slug, name, description, visibility, hidden, created_at, archived_at, purge_at, deleted_by_site from leagues)`;
