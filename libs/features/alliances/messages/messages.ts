import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { countRows, empty, findEach, insertRows, type Queryable, sql, type Sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { currentRound } from '@throwdown/referee';
import { lookup, query } from '@throwdown/runtime';
import type { Act } from '../acting';
import type { Reader } from '../reader';

export interface Message {
  readonly id: string;
  readonly leagueId: string;
  readonly matchId: string;
  readonly round: number;
  /** All but SAID are a team's notices, which are about their `authorId`. */
  readonly kind: Schema.MessageKind;
  readonly teamId: string | null;
  readonly authorId: string;
  readonly recipientId: string | null;
  readonly recipientAccountId: string | null;
  /** Null in a notice, and once removed. */
  readonly text: string | null;
  readonly sentAt: Date;
}

export type Channel =
  | { readonly place: 'FLOOR' }
  | { readonly place: 'TEAM'; readonly teamId: string }
  | { readonly place: 'PRIVATE'; readonly otherId: string }
  /** The last message of each of the reader's private conversations. */
  | { readonly place: 'CONVERSATIONS' };

export interface Reading {
  readonly leagueId: string;
  readonly matchId: string;
  readonly channel: Channel;
  readonly reader: Reader | null;
  readonly mutedIds: readonly string[];
}

const ON_FLOOR = sql`(m.team_id is null and m.recipient_id is null)`;

export async function addMessage(
  { unit, match, matchId, actor }: Act,
  fields: Pick<Message, 'kind'> & Partial<Message>,
): Promise<string> {
  const message = {
    id: newId(),
    leagueId: unit.leagueId,
    matchId,
    round: currentRound(match),
    authorId: actor.seatId,
    authorAccountId: fields.kind === 'SAID' ? actor.accountId : null,
    sentAt: new Date(unit.now),
    ...fields,
  };
  await unit.query(insertRows('messages', [message]));
  return message.id;
}

function privateTo({ seatId, accountId, bySeat }: Reader): Sql {
  if (bySeat) return sql`(m.recipient_id is not null and ${seatId} in (m.author_id, m.recipient_id))`;
  return sql`(m.recipient_id is not null and (
    (m.author_id = ${seatId} and m.author_account_id = ${accountId})
    or (m.recipient_id = ${seatId} and m.recipient_account_id = ${accountId})))`;
}

/** The one test of who may read a message `m`. */
function readableBy(reader: Reader | null): Sql {
  if (!reader) return ON_FLOOR;
  return sql`(${ON_FLOOR} or ${privateTo(reader)} or (
    m.round <= ${reader.lastRound} and exists (
      select from team_stints s
      where s.team_id = m.team_id and s.match_id = m.match_id and s.player_id = ${reader.seatId}
        and s.account_id is not distinct from ${reader.accountId}
        and m.seq > s.joined_seq and (s.left_seq is null or m.seq < s.left_seq))))`;
}

function inChannel(channel: Channel, reader: Reader | null): Sql {
  if (channel.place === 'FLOOR') return ON_FLOOR;
  if (channel.place === 'TEAM') return sql`m.team_id = ${channel.teamId}`;
  if (!reader) return sql`false`;
  if (channel.place === 'CONVERSATIONS') return privateTo(reader);
  return sql`${privateTo(reader)} and ${channel.otherId} in (m.author_id, m.recipient_id)`;
}

function shown({ matchId, channel, reader, mutedIds }: Reading): Sql {
  const all = sql`
    from messages m where m.match_id = ${matchId} and ${inChannel(channel, reader)} and ${readableBy(reader)}
      and not (m.kind = 'SAID' and m.author_id = any(${mutedIds}::text[]))`;
  if (channel.place !== 'CONVERSATIONS') return sql`(select m.* ${all}) shown`;
  const pair = sql`least(author_id, recipient_id), greatest(author_id, recipient_id)`;
  return sql`(select distinct on (${pair}) m.* ${all} order by ${pair}, seq desc) shown`;
}

/** Newest first. */
export const MessagePage = query(
  LEAGUE_IN_KEY,
  (
    { db },
    { afterId, limit, ...reading }: Reading & { afterId: string | null; limit: number },
  ): Promise<Message[]> => {
    const older =
      afterId === null ? empty : sql`where seq < (select seq from messages where id = ${afterId})`;
    return db.query<Message>(sql`select * from ${shown(reading)} ${older} order by seq desc limit ${limit}`);
  },
);

export const MessageCount = query(LEAGUE_IN_KEY, ({ db }, reading: Reading) =>
  countRows(db, sql`from ${shown(reading)}`),
);

export async function canRead(db: Queryable, messageId: string, reader: Reader | null): Promise<boolean> {
  const found = await db.query(sql`select from messages m where id = ${messageId} and ${readableBy(reader)}`);
  return found.length > 0;
}

/** It does not apply `readableBy`, so never show a client the message whose id they gave. */
export const Messages = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findEach<Message>(db, sql`select * from messages`, 'id', ids),
);

export function placeOf({ teamId, recipientId }: Message): Schema.MessagePlace {
  if (teamId !== null) return 'TEAM';
  return recipientId === null ? 'FLOOR' : 'PRIVATE';
}
