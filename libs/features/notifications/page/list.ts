import { LEAGUE_IN_ANSWER, NO_LEAGUE } from '@throwdown/access';
import { inGroups, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, lookup } from '@throwdown/runtime';
import { LISTED_AT_MOST, LISTED_MS } from '../limits';
import { Loader } from '../loader';
import type { Notice } from '../notice';
import { findPeople } from '../people/people';
import { write } from '../writing';

/** Signalled when an account's list has changed. */
export function listTopic(accountId: string): string {
  return `notifications/${accountId}`;
}

interface Stored extends Notice {
  readonly accountId: string;
  readonly sequence: number;
  readonly createdAt: Date;
  readonly read: boolean;
}

export type Listed = Stored & Readonly<Record<'title' | 'body' | 'url', string>>;

/** Each account's list, newest first. The text is written anew, so an erased name or a removed message is gone from it. */
export const RecentNotifications = lookup(
  LEAGUE_IN_ANSWER,
  async (platform, accountIds: readonly string[]) => {
    const { db, clock } = platform;
    const rows = await db.query<Stored>(sql`
    select n.* from unnest(${[...new Set(accountIds)]}::text[]) as asked (id), lateral (
      select * from notifications
      where account_id = asked.id and league_id is not null and created_at > ${new Date(clock.now() - LISTED_MS)}
      order by created_at desc, sequence desc limit ${LISTED_AT_MOST}::int) n
    order by created_at desc, sequence desc`);
    const people = await findPeople(db, rows);
    const loader = new Loader(platform);
    const listed = await Promise.all(
      rows.map(async (row, index): Promise<Listed[]> => {
        const person = people[index];
        const message = person?.accountId === row.accountId && (await write(loader, 'PAGE', person, row));
        if (!message) return [];
        const { title, body, path, kind = row.kind, outdated = false } = message;
        const leagueId = message.forOutsider ? null : row.leagueId;
        return [{ ...row, leagueId, kind, title, body, url: loader.link(path), read: row.read || outdated }];
      }),
    );
    return inGroups(accountIds, listed.flat(), ({ accountId }) => accountId);
  },
);

export const MarkNotificationsRead = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async ({ db, signals }, { ids }: Schema.NotificationsMarkReadInput, { accountId }) => {
    if (ids && ids.length > LISTED_AT_MOST)
      return refuse('LIMIT_REACHED', `Name at most ${LISTED_AT_MOST}, or leave ids out to mark all.`, 'ids');
    const marked = await db.query(sql`
      update notifications set read = true
      where account_id = ${accountId} and not read and (${!ids} or id = any(${ids ?? []}::text[])) returning 1`);
    if (marked.length > 0) signals.send(listTopic(accountId));
    return ok({ viewerId: accountId });
  },
);
