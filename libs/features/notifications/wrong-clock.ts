import { afterClockSetBack, type Chore, CLOCK_SLACK_MS } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';
import { LONGEST_RETRY_MS, PRESENCE_MS } from './limits';

/** What was stamped while the clock was ahead would keep notices back until that time came. */
export function rewindNotifications({ db, clock }: Platform): Chore {
  async function mend(now: number): Promise<void> {
    const [at, beyond] = [new Date(now), (ms: number): Date => new Date(now + ms + CLOCK_SLACK_MS)];
    await db.query(sql`
      update notification_outbox set due_at = ${at}, news_at = least(news_at, ${at})
      where state = 'QUEUED' and attempts > 0 and held_by is null and due_at > ${beyond(LONGEST_RETRY_MS)}`);
    await db.query(sql`delete from presences where until > ${beyond(PRESENCE_MS)}`);
    // Only a later notice replaces the one that is listed for its thread.
    await db.query(sql`update notifications set created_at = ${at} where created_at > ${beyond(0)}`);
  }
  return afterClockSetBack('rewind notifications', () => clock.now(), mend);
}
