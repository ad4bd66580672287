import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { ok, unwrap } from '@throwdown/kernel';
import { organizersOf } from '@throwdown/leagues';
import {
  type Closing,
  decideMatch,
  isMailed,
  Matches,
  matchStream,
  ofMatch,
  openTurn,
} from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { command, type Platform } from '@throwdown/runtime';
import { EXTENSION_MS, MAX_EXTENSIONS } from '../limits';
import { queueNow } from '../outbox/notices';
import { recipientsOf } from '../recipients/recipients';
import { readMailbox } from './receiving';
import { sendingFails, unasked } from './unasked';
import { mayHoldUnreadThrow } from './unreadable';

const ORGANIZER_PATIENCE_MS = 20_000;

interface Trouble {
  readonly matchId: string;
  readonly deadline: number;
  /** It is the outgoing server that has failed, and not the mailbox. */
  readonly sending?: true;
}

/**
 * Gives a round more time, if it has not had it twice and a missing throw may be lying in the mailbox, or was never asked for.
 * @public Exported for `handlersIn`.
 */
export const AllowForMailbox = command(
  'SITE',
  ofMatch,
  (platform, { matchId, deadline, sending }: Trouble, caller) =>
    platform.log.append(caller.leagueId, caller, async (unit) => {
      const match = await unit.load(matchStream, matchId);
      const open = match && openTurn(match);
      if (!open || match.deadline !== deadline) return ok({});
      const owing = [...open.playerIds].filter((id) => !match.sealed.has(id));
      const recipients = await recipientsOf(
        unit,
        sending ? await unasked(unit, owing, { matchId, round: open.round }) : owing,
      );
      if (!recipients.some((recipient) => recipient && (recipient.accountId === null || recipient.replied)))
        return ok({});

      const { round } = open;
      const earlier = await unit.query(
        sql`select from mail_extensions where match_id = ${matchId} and round = ${round} and extended`,
      );
      const { timing } = match.terms;
      const length = Math.min(EXTENSION_MS, timing?.kind === 'PER_THROW' ? timing.seconds * 1000 : Infinity);
      const extendedTo = earlier.length < MAX_EXTENSIONS ? unit.now + length : null;
      if (extendedTo !== null) {
        const extended = await decideMatch(unit, matchId, {
          type: 'Extend',
          to: { until: extendedTo },
          from: deadline,
          author: null,
        });
        if (!extended.ok) return extended;
      }
      const { leagueId } = unit;
      await unit.query(sql`
      insert into mail_extensions values (${matchId}, ${round}, ${new Date(deadline)}, ${leagueId}, ${extendedTo !== null})
      on conflict do nothing`);
      const subject = {
        kind: 'MAILBOX_DOWN',
        detail: { round, extendedTo, sending },
        leagueId,
        matchId,
        playerId: null,
      } as const;
      const organizers = await organizersOf(unit, [leagueId]);
      const notices = organizers.map(({ id }) => ({
        ...subject,
        id: `mailbox ${matchId} ${deadline}`,
        accountId: id,
      }));
      await queueNow(platform, unit, notices);
      return ok({});
    }),
);

/** Holds no close back, but may move its deadline. */
export async function allowForSending(platform: Platform, { matchId, deadline }: Closing): Promise<'DONE'> {
  if (deadline === null || !platform.settings.SMTP_URL || !(await sendingFails(platform.db))) return 'DONE';
  const match = (await platform.query(Matches, [matchId]))[0]?.state;
  if (match && isMailed(match))
    unwrap(await platform.command(AllowForMailbox, { matchId, deadline, sending: true }, SYSTEM));
  return 'DONE';
}

/** The round that is closing, if it can have been answered by mail. */
async function mailedRound(platform: Platform, { matchId, deadline }: Closing): Promise<number | null> {
  if (!platform.settings.IMAP_URL) return null;
  const match = (await platform.query(Matches, [matchId]))[0]?.state;
  if (!match || !isMailed(match) || (deadline !== null && deadline !== match.deadline)) return null;
  const asked = await platform.db.query(
    sql`select from mail_tokens where match_id = ${matchId} and round = ${currentRound(match)} limit 1`,
  );
  return asked.length > 0 ? currentRound(match) : null;
}

/** Holds a close back until the mailbox has been read since the deadline, or has failed to be. */
export async function collectThrows(platform: Platform, closing: Closing): Promise<'DONE' | 'PENDING'> {
  const round = await mailedRound(platform, closing);
  if (round === null) return 'DONE';
  const { matchId, deadline } = closing;
  if (deadline === null) {
    const end = performance.now() + ORGANIZER_PATIENCE_MS;
    while (!(await readMailbox(platform, 'NOW')) && performance.now() < end) await sleep(100);
    return 'DONE';
  }

  const { db } = platform;
  const [mailbox] = await db.query<{ read: boolean | null; failed: boolean | null; unread: boolean }>(sql`
    select read_at >= ${new Date(deadline)} as read, failed_at >= ${new Date(deadline)} as failed,
      ${mayHoldUnreadThrow(matchId, round)} as unread
    from mail_servers where name = 'IMAP'`);
  if (mailbox?.read ? mailbox.unread : mailbox?.failed)
    unwrap(await platform.command(AllowForMailbox, { matchId, deadline }, SYSTEM));
  if (mailbox?.read || mailbox?.failed) return 'DONE';
  await db.query(sql`update mail_servers set next_reading = now() where name = 'IMAP'`);
  return 'PENDING';
}
