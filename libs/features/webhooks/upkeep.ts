import { Lease, sql, type Transaction } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';

/** What was waiting may have gone out after the backup was made. Only reminders that are yet to come are kept. */
export async function afterRestore(tx: Transaction): Promise<void> {
  await tx.query(sql`
    update webhook_deliveries set status = 'SKIPPED' where status = 'PENDING' and (due_at is null or due_at <= now())`);
  await tx.query(sql`
    update webhooks w set position = h.position, failures = 0, retry_at = null, ${Lease.release}
    from league_heads h where h.league_id = w.league_id`);
}

/** A receiver's complaint may quote what it was sent, names included. */
export async function forgetAnswers(unit: Unit): Promise<void> {
  await unit.query(sql`
    update webhook_deliveries set error = null
    where webhook_id in (select id from webhooks where league_id = ${unit.leagueId})
      and response_status is not null and error is not null`);
}
