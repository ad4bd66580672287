import { LEAGUE_ARCHIVED } from '@throwdown/event-log';
import { Leagues } from '@throwdown/leagues';
import { asPlayer } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { isOpen, Matches, seatIdsIn } from '@throwdown/matches';
import { OUTBOX_TOPIC } from '@throwdown/notifications';
import type { Match } from '@throwdown/referee';
import { readIntent, type Reply } from '@throwdown/replies';
import type { Platform } from '@throwdown/runtime';
import { MAX_OTHER_ANSWERS, MAX_RECEIPTS } from '../limits';
import { makeMove, readMove } from '../play/moves';
import { queueNow, type Verdict } from '../outbox/notices';
import { unsubscribe } from '../recipients/preferences';
import { noteContact } from '../recipients/recipients';
import { findGrant, type Grant } from '../recipients/tokens';

/** IMAP gives times to the second. */
const ARRIVAL_PRECISION_MS = 1000;

export interface Received extends Reply {
  /** The same each time that this mail is fetched. */
  readonly id: string;
  readonly arrivedAt: number;
  readonly tooLarge: boolean;
}

/** Whether the sealed throw was made after this mail arrived. For one made by mail, its own arrival counts. */
async function isSuperseded(
  { db }: Platform,
  match: Match,
  seatId: string,
  grant: Grant,
  arrivedAt: number,
): Promise<boolean> {
  const sealed = match.sealed.get(seatId);
  if (!sealed) return false;
  const [reply] = await db.query<{ arrivedAt: Date }>(
    sql`select arrived_at from mail_replies where player_id = ${grant.playerId} and commitment = ${sealed.commitment}`,
  );
  return (reply?.arrivedAt.getTime() ?? sealed.sealedAt ?? 0) >= arrivedAt + ARRIVAL_PRECISION_MS;
}

/** Null if it cannot be judged yet. */
async function judge(platform: Platform, grant: Grant, mail: Received): Promise<Verdict | null> {
  const { turn, playerId, leagueId } = grant;
  if (!turn) return { verdict: 'WHICH_MATCH' };
  const match = (await platform.query(Matches, [turn.matchId]))[0]?.state;
  if (!match || !isOpen(match, turn)) return { verdict: 'LATE' };
  // An archived league's deadline never rings, so this must not wait for it.
  const [league] = await platform.query(Leagues, [leagueId]);
  if (league?.archivedAt) return { verdict: 'REFUSED', reason: LEAGUE_ARCHIVED.error.message };
  // The round is about to close, or to be extended for an outage. Which it is decides whether this is late.
  if (match.deadline !== null && mail.arrivedAt >= match.deadline) return null;
  if (mail.tooLarge) return { verdict: 'TOO_LARGE' };

  const [seatId = playerId] = await seatIdsIn(platform.db, match, [playerId]);
  const move = readIntent(mail.words, (phrase) => readMove(match, seatId, turn, phrase));
  if (move === null) return { verdict: 'UNCLEAR' };
  if (await isSuperseded(platform, match, seatId, grant, mail.arrivedAt)) return { verdict: 'SUPERSEDED' };

  // The fingerprint leaves the move out: with three choices, its hash would give it away.
  const idempotency = { key: `mail ${mail.id}`, fingerprint: 'reply' };
  const made = await makeMove(platform, turn, move, { ...asPlayer(leagueId, playerId), idempotency });
  if (!made.ok) return { verdict: 'REFUSED', reason: made.error.message };
  const { commitment } = made.value;
  return commitment ? { verdict: 'SEALED', commitment } : { verdict: 'MOVED' };
}

/** The answer goes to the player's own address, never to the sender's, and only so often. */
async function answer(platform: Platform, grant: Grant, mail: Received, verdict: Verdict): Promise<void> {
  const { db, clock, signals } = platform;
  const { playerId, leagueId, turn, recipient } = grant;
  const scope = turn ? `${turn.matchId} ${turn.round}` : new Date(clock.now()).toISOString().slice(0, 10);
  const commitment = verdict.verdict === 'SEALED' ? verdict.commitment : null;
  await db.transaction(async (tx) => {
    const earlier = await tx.query(sql`
      select from mail_replies
      where player_id = ${playerId} and token_scope = ${scope} and (commitment is null) = ${commitment === null}
      limit ${MAX_RECEIPTS}::int`);
    await tx.query(sql`
      insert into mail_replies values (${mail.id}, ${playerId}, ${scope}, ${new Date(mail.arrivedAt)}, ${commitment})
      on conflict do nothing`);
    await noteContact(tx, recipient, 'REPLIED');
    if (earlier.length >= (commitment === null ? MAX_OTHER_ANSWERS : MAX_RECEIPTS)) return;
    const detail = {
      ...verdict,
      addressHash: recipient.addressHash,
      round: turn?.round ?? null,
      arrivedAt: mail.arrivedAt,
    };
    const about = { leagueId, playerId, accountId: null, matchId: turn?.matchId ?? null };
    await queueNow(platform, tx, [{ id: `answer ${mail.id}`, kind: 'ANSWER', detail, ...about }]);
  });
  signals.send(OUTBOX_TOPIC);
}

/** Acts on one mail from the mailbox. A mail without a token that works is none of our business. */
export async function takeReply(
  platform: Platform,
  mail: Received,
): Promise<'TAKEN' | 'NOT_OURS' | 'NOT_YET'> {
  const { db } = platform;
  const grant = await findGrant(platform, 'REPLY', mail.tokens);
  if (!grant) return 'NOT_OURS';
  const { recipient } = grant;
  if (mail.writer === 'BOUNCE') await noteContact(db, recipient, 'BOUNCED');
  if (mail.writer !== 'PERSON') return 'TAKEN';
  if ((await db.query(sql`select from mail_replies where id = ${mail.id}`)).length > 0) return 'TAKEN';
  if (/^unsubscribe\W*$/i.test(mail.words)) {
    await unsubscribe(db, recipient);
    return 'TAKEN';
  }
  const verdict = await judge(platform, grant, mail);
  if (!verdict) return 'NOT_YET';
  await answer(platform, grant, mail, verdict);
  return 'TAKEN';
}
