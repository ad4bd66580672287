import type { Caller } from '@throwdown/access';
import { inOrder, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { ok, type Result } from '@throwdown/kernel';
import { undeclaredQuery as query, readLine } from '@throwdown/runtime';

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
