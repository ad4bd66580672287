import { LEAGUE_IS_KEY } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { hashInSql, inGroups, type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, evenIfArchived, inLeague, lookup } from '@throwdown/runtime';

export interface Ban {
  readonly id: string;
  readonly leagueId: string;
  readonly name: string;
  readonly createdAt: Date;
}

export const BANNED = refuse('BANNED', 'An organizer has banned you from this league.');

// A ban outlives an erasure and a deleted account, so it keeps a hash of the address and never the address.
const addressHash = hashInSql(sql`a.email`);

export async function isBanned(db: Queryable, leagueId: string, accountId: string): Promise<boolean> {
  const bans = await db.query(sql`
    select from bans b join ${accountHolders} a on a.id = ${accountId}
    where b.league_id = ${leagueId} and (b.account_id = a.id or b.address_hash = ${addressHash})`);
  return bans.length > 0;
}

/** Keeps an account, and any later one with its address, out of the unit's league. */
export async function ban(unit: Unit, accountId: string, playerId: string | null): Promise<void> {
  await unit.query(sql`
    insert into bans (id, league_id, account_id, address_hash, player_id, created_at)
    select ${newId()}, ${unit.leagueId}, a.id, ${addressHash}, ${playerId}, ${new Date(unit.now)}
    from ${accountHolders} a where a.id = ${accountId}
    on conflict do nothing`);
}

export const Bans = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const bans = await db.query<Ban>(sql`
    select b.id, b.league_id, b.created_at, coalesce(p.name, a.name, 'Deleted account') as name
    from bans b
    left join players p on p.id = b.player_id
    left join ${accountHolders} a on a.id = b.account_id
    where b.league_id = any(${leagueIds}::text[]) order by b.id collate "C"`);
  return inGroups(leagueIds, bans, ({ leagueId }) => leagueId);
});

export const LiftBan = command(
  'ORGANIZER',
  evenIfArchived(inLeague),
  ({ log }, input: Schema.BanLiftInput, caller) =>
    log.append(input.leagueId, caller, async (unit) => {
      await unit.query(sql`delete from bans where league_id = ${unit.leagueId} and id = ${input.banId}`);
      return ok({ leagueId: unit.leagueId });
    }),
);
