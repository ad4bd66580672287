import { LEAGUE_IN_KEY } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Of, Schema } from '@throwdown/graphql';
import { DAY } from '@throwdown/kernel';
import { outboxRows } from '@throwdown/notifications';
import { lookup, query } from '@throwdown/runtime';
import { unreadableCount } from './inbox/unreadable';
import { allowanceLeft } from './recipients/allowance';
import { uninvitedIn } from './recipients/invitation-commands';
import { isUnsubscribed } from './recipients/preferences';
import { findRecipients, type Recipient } from './recipients/recipients';

type LeagueMail = Of<'LeagueMail'>;

function statusOf(recipient: Recipient | null): Schema.MailStatus {
  if (!recipient) return 'NO_ADDRESS';
  if (isUnsubscribed(recipient)) return 'UNSUBSCRIBED';
  if (recipient.bounced) return 'BOUNCED';
  if (recipient.accepted || recipient.accountId !== null) return 'ACCEPTED';
  return recipient.invitedAt ? 'INVITED' : 'NOT_INVITED';
}

export const MailStatuses = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, players: readonly { leagueId: string; playerId: string }[]) =>
    (await findRecipients(db, players)).map(statusOf),
);

export const MailOfLeague = query(
  LEAGUE_IN_KEY,
  async (
    { db, clock, settings },
    { leagueId, accountId }: { leagueId: string; accountId: string | null },
  ): Promise<LeagueMail> => {
    const now = clock.now();
    const lately = new Date(now - 7 * DAY);
    const [counts] = await db.query<LeagueMail>(sql`
      select count(*) filter (where state = 'QUEUED' and held_by is null and (due_at <= ${new Date(now)} or attempts > 0)) as queued_count,
        count(*) filter (where held_by = 'CHANNEL') as held_count,
        count(*) filter (where state = 'FAILED' and due_at > ${lately}) as failed_count,
        (select count(*) from mail_extensions where league_id = ${leagueId} and extended and deadline > ${lately}) as extension_count,
        ${unreadableCount} as unreadable_count,
        (select failing_since from mail_servers where name = 'SMTP') as sending_fails_since,
        (select failing_since from mail_servers where name = 'IMAP') as mailbox_fails_since
      from ${outboxRows} o where channel = 'MAIL' and league_id = ${leagueId}`);
    return {
      ...(counts as LeagueMail),
      uninvitedCount: (await uninvitedIn(db, leagueId)).length,
      allowanceLeft: await allowanceLeft(db, settings, accountId, now),
    };
  },
);
