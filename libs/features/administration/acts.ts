// The log of what administrators do. An act is written in the same commit as what it did.
import { NO_LEAGUE } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { inOrder, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Page, Schema } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { leagueRecords } from '@throwdown/leagues';
import { lookup, query, readLine } from '@throwdown/runtime';
import { pageFrom } from './paging';

const MAX_REASON_LENGTH = 500;

export interface Act {
  readonly id: string;
  readonly number: number;
  readonly kind: Schema.AdministratorActKind;
  readonly administratorName: string | null;
  readonly leagueName: string | null;
  readonly accountName: string | null;
  readonly note: string | null;
  readonly occurredAt: Date;
}

interface Subject {
  readonly leagueId?: string;
  readonly accountId?: string;
  readonly note?: string | null;
}

export function readReason(text: string | null | undefined): Result<string> {
  return readLine(text ?? '', 'reason', MAX_REASON_LENGTH);
}

/** Gives the act's id. A caller with no account is the command line. */
export async function logAct(
  unit: Unit,
  { accountId }: { readonly accountId: string | null },
  kind: Act['kind'],
  subject: Subject = {},
): Promise<string> {
  const id = newId();
  await unit.query(sql`
    insert into administrator_acts
      (id, kind, account_id, administrator_name, subject_league_id, subject_account_id, note, occurred_at)
    values (${id}, ${kind}, ${accountId}, (select name from ${accountHolders} a where id = ${accountId}),
      ${subject.leagueId ?? null}, ${subject.accountId ?? null}, ${subject.note ?? null}, ${new Date(unit.now)})`);
  return id;
}

const SELECT = sql`
  select act.*, l.name as league_name, a.name as account_name from administrator_acts act
  left join ${leagueRecords} l on l.id = subject_league_id left join ${accountHolders} a on a.id = subject_account_id`;

export const Acts = lookup(NO_LEAGUE, async ({ db }, ids: readonly string[]) => {
  const rows = await db.query<Act>(sql`${SELECT} where act.id = any(${ids}::text[])`);
  return inOrder(ids, rows, ({ id }) => id);
});

/** Newest first. */
export const ActPage = query(NO_LEAGUE, ({ db }, page: Page) =>
  pageFrom<Act>(db, sql`select *, -number as rank from (${SELECT}) acts`, page),
);
