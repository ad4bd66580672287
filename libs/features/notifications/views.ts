import { sql } from '@throwdown/database';

/** What other features may join in SQL, in place of the outbox: how each notice is faring on each channel. */
export const outboxRows = sql`(
  select channel, kind, league_id, account_id, state, attempts, held_by, news_at, due_at from notification_outbox)`;
