// The notices that are mail's own. Those about matches come from the features that they concern.
import type { AccountMail } from '@throwdown/accounts';
import type { Queryable } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { DAY } from '@throwdown/kernel';
import { seeMatch } from '@throwdown/matches';
import { type NoticeKind, notify } from '@throwdown/notifications';
import type { Platform } from '@throwdown/runtime';

/** They wait out an outage of the outgoing server, and days of a used-up allowance. */
const LIFE_MS = 30 * DAY;

export type Verdict =
  | { readonly verdict: 'SEALED'; readonly commitment: string }
  | { readonly verdict: 'REFUSED'; readonly reason: string }
  | { readonly verdict: 'MOVED' | 'UNCLEAR' | 'LATE' | 'SUPERSEDED' | 'TOO_LARGE' | 'WHICH_MATCH' };

export interface Details {
  INVITATION: { readonly addressHash: string; readonly by: string | null };
  PASSWORD_RESET: { readonly addressHash: string; readonly next?: string };
  SIGN_IN_LINK: { readonly about: string };
  ADDRESS_CHANGED: { readonly about: string };
  PASSWORD_CHANGED: { readonly about: string };
  ANSWER: Verdict & {
    readonly addressHash: string;
    readonly round: number | null;
    readonly arrivedAt: number;
  };
  MAILBOX_DOWN: { readonly round: number; readonly extendedTo: number | null; readonly sending?: true };
}

type MailNotice = {
  [Kind in keyof Details]: { readonly kind: Kind; readonly detail: Details[Kind] };
}[keyof Details] & {
  readonly id: string;
} & Readonly<Record<'leagueId' | 'playerId' | 'accountId' | 'matchId', string | null>>;

/** Queues mail that somebody is waiting for. But for invitations, it goes ahead of the rounds' mail. */
export function queueNow(
  platform: Platform,
  db: Unit | Queryable,
  notices: readonly MailNotice[],
): Promise<void> {
  return notify(
    platform,
    db,
    notices.map(({ id, playerId, accountId, ...notice }) => ({
      ...notice,
      key: id,
      thread: `mailbox ${notice.matchId}`,
      to: {
        playerIds: playerId === null ? [] : [playerId],
        accountIds: accountId === null ? [] : [accountId],
      },
      ...(notice.kind !== 'MAILBOX_DOWN' && { channels: ['MAIL'] }),
      urgent: notice.kind !== 'INVITATION',
      expiresAt: platform.clock.now() + LIFE_MS,
    })),
  );
}

export function queueAccountMail(
  platform: Platform,
  db: Unit | Queryable,
  { kind, accountId, about }: AccountMail,
): Promise<void> {
  const notice = { id: `${kind} ${about}`, leagueId: null, playerId: null, matchId: null };
  return queueNow(platform, db, [{ ...notice, kind, accountId, detail: { about } }]);
}

/** Its template writes all of it, and says where it goes. */
function forAccount(name: AccountMail['kind']): NoticeKind {
  return { name, topic: null, write: async () => ({ title: 'Your account', body: '', path: '/account' }) };
}

/** Its template writes all of it. A notice that was meant for one address does not follow its player to another. */
function forAddress(name: keyof Details, title: string): NoticeKind<{ addressHash: string }> {
  return {
    name,
    topic: null,
    write: async ({ person }, { detail }) =>
      detail.addressHash === person.addressHash ? { title, body: '', path: '/' } : null,
  };
}

const mailboxDown: NoticeKind<Details['MAILBOX_DOWN']> = {
  name: 'MAILBOX_DOWN',
  topic: null,
  async write({ loader, time }, { matchId, detail: { round, extendedTo, sending } }) {
    const seen = await seeMatch(loader, matchId, null);
    if (!seen) return null;
    const sentences = [
      `At the deadline of round ${round}, someone who plays by mail had not thrown, and ${sending ? 'the round’s mail could not be sent to them' : 'replies could not be fetched'}.`,
      extendedTo === null
        ? `The round had been extended twice, so it has closed without ${sending ? 'their throw' : 'any replies that may be waiting'}.`
        : `The deadline is now ${time(extendedTo)}. A round is extended at most twice. To allow more time, extend or pause the match.`,
      `Please tell whoever runs the site.${sending ? '' : ' Meanwhile the link in each player’s mail still works.'}`,
    ];
    const title = `${seen.title}: ${sending ? 'mail cannot be sent' : 'the mailbox cannot be read'}`;
    return { title, body: sentences.join('\n'), path: seen.path, action: 'See the match' };
  },
};

export const mailKinds: readonly NoticeKind[] = [
  forAddress('INVITATION', 'You are invited'),
  forAddress('PASSWORD_RESET', 'Reset your password'),
  forAddress('ANSWER', 'Your reply'),
  forAccount('SIGN_IN_LINK'),
  forAccount('ADDRESS_CHANGED'),
  forAccount('PASSWORD_CHANGED'),
  mailboxDown,
];
