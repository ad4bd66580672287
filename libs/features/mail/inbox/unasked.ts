// A player who hears of rounds only by mail cannot throw in one that they were never told of.
import { type Queryable, sql } from '@throwdown/database';
import { MINUTE } from '@throwdown/kernel';

/** A mail's token is saved just before it is sent, so one from just before the failure was noticed may not have gone. */
const DOUBT_MS = MINUTE;

export async function sendingFails(db: Queryable): Promise<boolean> {
  return (
    (await db.query(sql`select from mail_servers where name = 'SMTP' and failure is not null`)).length > 0
  );
}

/** Those of these players who were sent nothing about the round before the outgoing server failed. */
export async function unasked(
  db: Queryable,
  playerIds: readonly string[],
  { matchId, round }: { matchId: string; round: number },
): Promise<string[]> {
  const rows = await db.query<{ playerId: string }>(sql`
    select player_id from mail_tokens t, mail_servers s
    where s.name = 'SMTP' and match_id = ${matchId} and round = ${round}
      and t.created_at < s.failing_since - ${DOUBT_MS}::int * interval '1 millisecond'`);
  const asked = new Set(rows.map(({ playerId }) => playerId));
  return playerIds.filter((id) => !asked.has(id));
}
