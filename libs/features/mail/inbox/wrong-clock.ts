import { afterClockSetBack, type Chore, CLOCK_SLACK_MS } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';

/** A reading that is dated in the future would put off the next, and let rounds close with their replies unread. */
export function rewindReadings({ db, clock }: Platform): Chore {
  async function mend(now: number): Promise<void> {
    const ahead = new Date(now + CLOCK_SLACK_MS);
    await db.query(sql`
      update mail_servers set next_reading = least(next_reading, now()),
        read_at = case when read_at <= ${ahead} then read_at end,
        failed_at = case when failed_at <= ${ahead} then failed_at end
      where name = 'IMAP' and greatest(read_at, failed_at) > ${ahead}`);
  }
  return afterClockSetBack('rewind mailbox readings', () => clock.now(), mend);
}
