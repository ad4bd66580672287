import { ACCOUNT_NEEDED, NO_LEAGUE } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused } from '@throwdown/kernel';
import { command, type Platform, readEmail } from '@throwdown/runtime';
import { checkPassword, closeEveryWayIn, findAccount, SINGLE_SIGN_ON_ONLY } from '../accounts';
import { markVerified } from '../addresses';
import { startOrRenewSession } from '../sessions/sessions';
import { linkIdentity } from '../single-sign-on/identities';
import { throttle } from '../throttle';
import { checkNext, mailLink, SignInLinkByToken } from './links';

export const SPENT_LINK = refuse(
  'INVALID_LINK',
  'This link has expired or was already used. Ask for a new one.',
  'token',
);

function checkLinksAreMailed({ settings }: Platform): Refused | null {
  if (settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
  return settings.SMTP_URL
    ? null
    : refuse('MAIL_OFF', 'This site sends no mail. Sign in with your password.');
}

/** It runs the same statements and gives the same answer whether or not the address has an account. */
export const RequestSignInLink = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, { next, ...input }: Schema.SignInLinkRequestInput, caller) => {
    const refusal = checkLinksAreMailed(platform) ?? checkNext(next);
    if (refusal) return refusal;
    const email = readEmail(input.email);
    if (!email.ok) return email;
    const allowed = await throttle(platform, { [`link ${caller.address}`]: 1000 });
    if (!allowed.ok) return allowed;
    return platform.log.write(
      caller,
      async (unit) =>
        (await mailLink(platform, unit, { purpose: 'SIGN_IN', email: email.value, next }, caller)) ?? ok({}),
    );
  },
);

export const RequestVerification = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async (platform, { next }: Schema.EmailVerificationRequestInput, caller) =>
    checkLinksAreMailed(platform) ??
    checkNext(next) ??
    platform.log.write(caller, async (unit) => {
      const account = await findAccount(unit, caller.accountId);
      if (!account?.email) return ACCOUNT_NEEDED;
      if (account.emailVerified) return refuse('ALREADY_VERIFIED', 'Your address is confirmed already.');
      const link = { purpose: 'VERIFY', email: account.email, next } as const;
      return (await mailLink(platform, unit, link, caller)) ?? ok({ viewerId: account.id });
    }),
);

export const UseSignInLink = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, { token, password }: Schema.SignInLinkUseInput, caller) => {
    const { db, clock, settings } = platform;
    const link = await platform.query(SignInLinkByToken, { token, caller });
    if (!link) return SPENT_LINK;
    const { accountId, takesOver, subject } = link;
    const checked =
      takesOver && password ? await checkPassword(platform, { accountId }, password, caller) : ok(null);
    if (!checked.ok) return checked;

    const used = await db.transaction(async (tx) => {
      const spent = await tx.query<{ id: string }>(
        sql`delete from sign_in_links where account_id = ${accountId} returning id`,
      );
      if (!spent.some(({ id }) => id === link.id)) return false;
      // Or whoever signed up with someone else's address would share the account with its owner from now on.
      if (takesOver && checked.value === null) await closeEveryWayIn(tx, accountId);
      await markVerified(tx, { id: accountId, email: link.email }, clock.now());
      if (subject !== null) await linkIdentity(tx, settings, subject, accountId);
      return true;
    });
    return used ? startOrRenewSession(platform, accountId, caller) : SPENT_LINK;
  },
);
