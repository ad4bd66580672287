import { type Caller, NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { DAY, HOUR, MINUTE, ok, refuse, type Refused } from '@throwdown/kernel';
import { command, digest, newSecret, type Platform, query } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { type Account, findAccount } from '../accounts';
import { mailAccount } from '../hooks';
import { isInSessionOf } from '../sessions/sessions';
import { limitDaily } from '../throttle';

const LIFETIME_MS = { SIGN_IN: HOUR, VERIFY: DAY, SINGLE_SIGN_ON: 15 * MINUTE };
const MAX_NEXT_LENGTH = 2000;

interface NewLink {
  readonly purpose: keyof typeof LIFETIME_MS;
  readonly email: string;
  readonly next?: string | null | undefined;
  /** Who they are to the single sign-on provider. */
  readonly subject?: string | null;
}

export interface SignInLink extends Pick<Account, 'email' | 'hasPassword'> {
  readonly id: string;
  readonly accountId: string;
  readonly next: string | null;
  readonly subject: string | null;
  /** Whoever made the account never showed that the address is theirs, so they may not be whoever holds the link. */
  readonly takesOver: boolean;
}

export function checkNext(next: string | null | undefined): Refused | null {
  if (next == null || (/^\/(?![/\\])\S*$/.test(next) && next.length <= MAX_NEXT_LENGTH)) return null;
  return refuse(
    'INVALID_PATH',
    'next is a path on this site, such as /moves, of up to 2,000 characters.',
    'next',
  );
}

/** Makes none if no account has the address. */
export async function addLink(
  db: Queryable,
  { purpose, email, next = null, subject = null }: NewLink,
  now: number,
  token?: string,
): Promise<{ id: string; accountId: string | null }> {
  const id = newId();
  const [link] = await db.query<{ accountId: string }>(sql`
    insert into sign_in_links (id, account_id, email, purpose, hash, next, subject, expires_at)
    select ${id}, id, email, ${purpose}, ${token ? digest(token) : null}, ${next}, ${subject}, ${new Date(now + LIFETIME_MS[purpose])}
    from accounts where email = ${email} returning account_id`);
  return { id, accountId: link?.accountId ?? null };
}

export async function mailLink(
  platform: Platform,
  db: Queryable,
  link: NewLink,
  { address = '' }: Caller,
): Promise<Refused | null> {
  const now = platform.clock.now();
  const refusal =
    (await limitDaily(db, { what: 'links for one address', whose: link.email, limit: 10, now })) ??
    // A hall of 500 shares one network address.
    (await limitDaily(db, { what: 'links for one network', whose: address, limit: 2000, now }));
  if (refusal) return refusal;
  const { id, accountId } = await addLink(db, link, now);
  await mailAccount(platform, db, { kind: 'SIGN_IN_LINK', accountId, about: id });
  return null;
}

/** Gives a link its secret as its mail is written, so that the queue never holds one. Its time begins now. */
export const IssueSignInLink = command(
  'SITE',
  NO_LEAGUE,
  async ({ db, clock, settings }, { id }: { id: string }) => {
    const now = clock.now();
    const [link] = await db.query<Pick<NewLink, 'purpose' | 'email' | 'next'>>(sql`
    select purpose, email, next from sign_in_links l
    where id = ${id} and expires_at > ${new Date(now)}
      and exists (select from accounts where id = l.account_id and email = l.email)`);
    if (!link) return refuse('NOT_FOUND', 'That link is no longer wanted.');
    const token = newSecret();
    await db.query(sql`
    update sign_in_links set hash = ${digest(token)}, expires_at = ${new Date(now + LIFETIME_MS[link.purpose])} where id = ${id}`);
    // Once the link is spent its row is gone, and only its address can say where it led.
    const onward = link.next ? `?next=${encodeURIComponent(link.next)}` : '';
    return ok({ ...link, url: linkTo(settings, `/sign-in/${token}${onward}`) });
  },
);

export const SignInLinkByToken = query(
  NO_LEAGUE,
  async (
    { db, clock, settings },
    { token, caller }: { token: string; caller: Caller },
  ): Promise<SignInLink | null> => {
    const [link] = await db.query<Omit<SignInLink, 'hasPassword' | 'takesOver'>>(sql`
      select id, account_id, email, next, subject from sign_in_links
      where hash = ${digest(token.trim())} and expires_at > ${new Date(clock.now())}`);
    const account = link && (await findAccount(db, link.accountId));
    if (!link || !account || account.email !== link.email) return null;
    if (settings.OIDC_ONLY === 'on' && link.subject === null) return null;
    const takesOver = !account.emailVerified && !isInSessionOf(caller, account.id);
    return { ...link, hasPassword: account.hasPassword, takesOver };
  },
);
