import { type Caller, LEAGUE_IN_KEY } from '@throwdown/access';
import { findEach, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Context } from '@throwdown/graphql';
import { type Author, ok, type Result } from '@throwdown/kernel';
import { AuthorNames } from '@throwdown/leagues';
import { lookup, readLine } from '@throwdown/runtime';

const MAX_REASON_LENGTH = 500;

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

export const Reasons = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly { id: string; leagueId: string }[]) => {
    const ids = keys.map(({ id }) => id);
    const rows = await findEach<{ id: string; text: string }>(db, sql`select * from reasons`, 'id', ids);
    return rows.map((row) => row?.text ?? null);
  },
);

/** The name of whoever did something and the reason that they gave, as fields that are loaded only if asked for. */
export function authorFields(
  { load }: Context,
  leagueId: string,
  author: Pick<Author, 'accountId' | 'reasonId'> | null,
): Record<'name' | 'reason', () => Promise<string | null> | null> {
  return {
    name: () => (author?.accountId ? load(AuthorNames, { accountId: author.accountId, leagueId }) : null),
    reason: () => (author?.reasonId ? load(Reasons, { id: author.reasonId, leagueId }) : null),
  };
}
