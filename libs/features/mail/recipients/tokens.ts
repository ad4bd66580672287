import { isSuspended } from '@throwdown/accounts';
import { Leagues } from '@throwdown/leagues';
import { insertRows, type Queryable, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Turn } from '@throwdown/matches';
import { replyTokenOf } from '@throwdown/replies';
import { digest, newSecret, type Platform } from '@throwdown/runtime';
import { KEPT_MS } from '../limits';
import { findRecipients, type Recipient } from './recipients';

type Purpose = 'REPLY' | 'PREFERENCES';

export type MatchTurn = Turn & { readonly matchId: string };

/** What a token entitles its holder to. */
export interface Grant {
  readonly recipient: Recipient;
  readonly playerId: string;
  readonly leagueId: string;
  /** Null for preferences, and for a mail about several matches. */
  readonly turn: MatchTurn | null;
}

interface Row {
  readonly hash: string;
  readonly purpose: Purpose;
  readonly playerId: string | null;
  /** Only in the preferences link of a mail that went to no player, such as an organizer's. */
  readonly accountId: string | null;
  readonly addressHash: string;
  readonly matchId: string | null;
  readonly round: number | null;
  readonly wait: Turn['wait'] | null;
  readonly createdAt: Date;
}

/** Makes the tokens of one mail. Only their hashes are kept, once `save` is called. */
export class TokenIssuer {
  private readonly rows: Row[] = [];

  constructor(private readonly now: number) {}

  forReply(recipient: Recipient, turn: MatchTurn | null): string {
    return this.keep(replyTokenOf(newId() + newId()), 'REPLY', recipient, turn);
  }

  /** Apart from a reply's, since mail providers are handed it for their own unsubscribe button. */
  forPreferences(recipient: Recipient): string {
    return this.keep(newSecret(), 'PREFERENCES', recipient, null);
  }

  async save(db: Queryable): Promise<void> {
    if (this.rows.length > 0) await db.query(insertRows('mail_tokens', this.rows));
  }

  private keep(
    token: string,
    purpose: Purpose,
    { playerId, accountId, addressHash }: Recipient,
    turn: MatchTurn | null,
  ): string {
    const { matchId = null, round = null, wait = null } = turn ?? {};
    this.rows.push({
      hash: digest(token),
      purpose,
      playerId,
      accountId: playerId === null ? accountId : null,
      addressHash,
      matchId,
      round,
      wait,
      createdAt: new Date(this.now),
    });
    return token;
  }
}

/** Whom the first of these tokens that is ours was mailed to, if it still works. */
export async function findHolder(
  { db, clock }: Platform,
  purpose: Purpose,
  tokens: readonly string[],
): Promise<Pick<Grant, 'recipient' | 'turn'> | null> {
  if (tokens.length === 0) return null;
  const hashes = tokens.map(digest);
  const [row] = await db.query<Row>(sql`
    select * from mail_tokens
    where hash = any(${hashes}::text[]) and purpose = ${purpose} and created_at > ${new Date(clock.now() - KEPT_MS)}
    order by array_position(${hashes}::text[], hash) limit 1`);
  if (!row) return null;
  const [recipient] = await findRecipients(db, [row]);
  if (recipient?.addressHash !== row.addressHash) return null;
  const { matchId, round, wait } = row;
  const turn = matchId && round && wait ? { matchId, round, wait } : null;
  return { recipient, turn };
}

/** Like `findHolder`, for what only a player can do. */
export async function findGrant(
  platform: Platform,
  purpose: Purpose,
  tokens: readonly string[],
): Promise<Grant | null> {
  const holder = await findHolder(platform, purpose, tokens);
  const { playerId, leagueId } = holder?.recipient ?? {};
  if (!holder || !playerId || !leagueId) return null;
  const [league] = await platform.query(Leagues, [leagueId]);
  if (league?.purgeAt || (await isSuspended(platform.db, holder.recipient.accountId))) return null;
  return { ...holder, playerId, leagueId };
}
