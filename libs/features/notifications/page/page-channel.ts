import { insertRows, sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import type { Channel, Item, Outcome } from '../outbox/channel';
import { listTopic } from './list';

async function list({ db, signals }: Platform, items: readonly Item[]): Promise<Outcome[]> {
  const rows = items.flatMap(({ person: { accountId, playerId }, notice, seen }) => {
    const { thread, id, sequence, kind, detail, leagueId, matchId, urgent, newsAt: createdAt } = notice;
    const row = {
      thread,
      id,
      sequence,
      kind,
      detail,
      leagueId,
      matchId,
      playerId,
      urgent,
      createdAt,
      read: seen,
    };
    return accountId === null ? [] : { accountId, ...row };
  });
  // They come oldest first, so the latest of a thread stays.
  const latest = [...new Map(rows.map((row) => [`${row.accountId} ${row.thread}`, row])).values()];
  if (latest.length > 0) {
    await db.query(sql`
      ${insertRows('notifications', latest)}
      on conflict (account_id, thread) do update
      set (id, sequence, kind, detail, league_id, match_id, player_id, urgent, created_at, read) = (
        excluded.id, excluded.sequence, excluded.kind, excluded.detail, excluded.league_id, excluded.match_id,
        excluded.player_id, excluded.urgent, excluded.created_at, excluded.read)
      where (excluded.created_at, excluded.sequence) > (notifications.created_at, notifications.sequence)`);
  }
  for (const { accountId } of latest) signals.send(listTopic(accountId));
  return items.map(({ person }) => (person.accountId === null ? 'DROPPED' : 'SENT'));
}

/** Puts a notice on an account's list, and wakes its open pages. */
export const pageChannel: Channel = {
  name: 'PAGE',
  interrupts: false,
  concurrency: 200,
  timeoutMs: 60_000,
  reaches: ({ accountId }) => sql`${accountId} is not null`,
  async open(platform) {
    const listed = new DataLoader((items: readonly Item[]) => list(platform, items), { cache: false });
    return { send: ({ items: [item] }) => listed.load(item) };
  },
};
