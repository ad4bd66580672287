import { NO_LEAGUE } from '@throwdown/access';
import { accountStandings } from '@throwdown/accounts';
import { inOrder, type Queryable, type Sql, sql } from '@throwdown/database';
import type { Page, Schema } from '@throwdown/graphql';
import { leagueOrganizers } from '@throwdown/leagues';
import { lookup, query } from '@throwdown/runtime';
import { mentions, newestFirst, pageFrom } from '../paging';

export interface AccountRecord {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly createdAt: Date;
  readonly suspendedAt: Date | null;
  readonly isAdministrator: boolean;
  readonly isFounder: boolean;
  readonly leagueCount: number;
}

const SELECT = sql`
  select * from (
    select a.*, ${newestFirst(sql`created_at`)} as rank, administrator as is_administrator,
      exists (select from founders where account_id = a.id) as is_founder,
      (select count(*) from ${leagueOrganizers} o where account_id = a.id) as league_count
    from ${accountStandings} a) records`;

const STANDINGS: Record<Schema.AccountStanding, Sql> = {
  ADMINISTRATOR: sql`is_administrator`,
  FOUNDER: sql`is_founder`,
  SUSPENDED: sql`suspended_at is not null`,
};

export async function findAccountRecords(
  db: Queryable,
  ids: readonly string[],
): Promise<(AccountRecord | null)[]> {
  return inOrder(
    ids,
    await db.query<AccountRecord>(sql`${SELECT} where id = any(${ids}::text[])`),
    ({ id }) => id,
  );
}

export const AccountRecords = lookup(NO_LEAGUE, ({ db }, ids: readonly string[]) =>
  findAccountRecords(db, ids),
);

interface Filter {
  readonly search?: string | null;
  readonly standing?: Schema.AccountStanding | null;
  readonly page: Page;
}

export const AccountRecordPage = query(NO_LEAGUE, ({ db }, { search, standing, page }: Filter) =>
  pageFrom<AccountRecord>(
    db,
    sql`${SELECT} where ${mentions(sql`name || ' ' || email`, search ?? '')} and ${standing ? STANDINGS[standing] : true}`,
    page,
  ),
);
