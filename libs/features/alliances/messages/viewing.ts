import { type Connection, type Context, type PageArgs, readPage, toConnection } from '@throwdown/graphql';
import type { LoadedMatch } from '@throwdown/matches';
import { type Channel, type Message, MessageCount, MessagePage, type Reading } from './messages';
import { viewerMutes } from './mutes';
import { viewerAsReader } from '../reader';

/** What the viewer may read of a channel, less what they have muted. */
export async function messagesIn(
  context: Context,
  match: LoadedMatch,
  channel: Channel,
  args: PageArgs,
): Promise<Connection<Message>> {
  const reader = await viewerAsReader(context, match);
  const mutedIds = (await viewerMutes(context, match.leagueId)).map(({ id }) => id);
  return readMessages(
    context,
    { leagueId: match.leagueId, matchId: match.id, channel, reader, mutedIds },
    args,
  );
}

/** It does not ask who is reading, so a room's subscriptions to it run once. */
export function wholeFloor(
  context: Context,
  { id, leagueId }: LoadedMatch,
  args: PageArgs,
): Promise<Connection<Message>> {
  return readMessages(
    context,
    { leagueId, matchId: id, channel: { place: 'FLOOR' }, reader: null, mutedIds: [] },
    args,
  );
}

export async function readMessages(
  context: Context,
  reading: Reading,
  args: PageArgs,
): Promise<Connection<Message>> {
  const page = readPage(args, 'string');
  const rows = await context.query(MessagePage, {
    ...reading,
    afterId: page.after?.[0] ?? null,
    limit: page.limit,
  });
  const total = (): Promise<number> => context.query(MessageCount, reading);
  return toConnection(rows, page, ({ id }) => [id], total);
}
