import { inOrder, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { ok, type Result } from '@throwdown/kernel';
import { type Caller, query, readLine } from '@throwdown/runtime';

export const MAX_REASON_LENGTH = 500;

/** Keeps a typed reason outside the log, and gives the id by which an event names it. Null if none was given. */
export async function saveReason(
  unit: Unit,
  { accountId }: Caller,
  typed: string | null | undefined,
): Promise<Result<string | null>> {
  if (typed == null) return ok(null);
  const reason = readLine(typed, 'reason', MAX_REASON_LENGTH);
  if (!reason.ok) return reason;
  const id = newId();
  await unit.query(sql`insert into reasons values (${id}, ${unit.leagueId}, ${accountId}, ${reason.value})`);
  return ok(id);
}

/** For a reason that may be left out, where an empty field of a form means just that. */
export function unlessBlank(typed: string | null | undefined): string | null {
  return typed?.trim() ? typed : null;
}

export const Reasons = query(async ({ db }, ids: readonly string[]): Promise<(string | null)[]> => {
  const rows = await db.query<{ id: string; text: string }>(
    sql`select id, text from reasons where id = any(${ids}::text[])`,
  );
  return inOrder(ids, rows, ({ id }) => id).map((row) => row?.text ?? null);
});

/** The name by which an account goes in a league. */
export const AuthorNames = query(
  async ({ db }, keys: readonly { accountId: string; leagueId: string }[]): Promise<(string | null)[]> => {
    const rows = await db.query<{ name: string | null }>(sql`
      select coalesce(p.name, a.name) as name
      from unnest(${keys.map((key) => key.accountId)}::text[], ${keys.map((key) => key.leagueId)}::text[])
        with ordinality as k (account_id, league_id, index)
      left join accounts a on a.id = k.account_id
      left join players p on p.account_id = k.account_id and p.league_id = k.league_id
      order by k.index`);
    return rows.map(({ name }) => name);
  },
);
