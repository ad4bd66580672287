import { NO_LEAGUE } from '@throwdown/access';
import { type Sql, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, digest, query } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { checkPassword, closeEveryWayIn, findAccountByEmail, SINGLE_SIGN_ON_ONLY } from './accounts';
import { mailAccount } from './hooks';
import { SPENT_LINK } from './links/link-commands';
import { hashPassword } from './passwords';
import { startSession } from './sessions/sessions';
import { throttle } from './throttle';
import { issueToken } from './tokens';

const isReset = (token: string, now: number): Sql =>
  sql`hash = ${digest(token)} and kind = 'reset' and expires_at > ${new Date(now)}`;

/** Makes a link that sets a new password. Whoever holds it holds the account, so only the site itself may ask. */
export const IssuePasswordReset = command(
  'SITE',
  NO_LEAGUE,
  async ({ db, clock, settings }, { email, mailed = false }: { email: string; mailed?: boolean }) => {
    if (settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
    const account = await findAccountByEmail(db, email);
    if (!account) return refuse('NOT_FOUND', 'No account has that address.', 'email');
    const { token } = await issueToken(db, 'reset', account.id, clock.now(), { mailed });
    return ok({ url: linkTo(settings, `/reset/${token}`) });
  },
);

export const ResetLinkWorks = query(NO_LEAGUE, async ({ db, clock, settings }, token: string) => {
  const found = await db.query(sql`select from tokens where ${isReset(token, clock.now())}`);
  return found.length > 0 && settings.OIDC_ONLY === 'off';
});

export const ResetPassword = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.PasswordResetInput, caller) => {
    if (platform.settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
    const allowed = await throttle(platform, { [`reset ${caller.address}`]: 100 });
    if (!allowed.ok) return allowed;
    const hash = await hashPassword(input.password, 'password');
    if (!hash.ok) return hash;

    const attemptId = newId();
    const reset = await platform.log.write(
      caller,
      async (unit): Promise<Result<{ accountId: string; attemptId: string }>> => {
        const [link] = await unit.query<{ accountId: string; mailed: boolean }>(
          sql`delete from tokens where ${isReset(input.token, unit.now)} returning account_id, mailed`,
        );
        if (!link) return SPENT_LINK;
        const { accountId, mailed } = link;
        await closeEveryWayIn(unit, accountId);
        await unit.query(sql`
          update accounts set password_hash = ${hash.value}, verified_at = coalesce(verified_at, ${mailed ? new Date(unit.now) : null})
          where id = ${accountId}`);
        await mailAccount(platform, unit, { kind: 'PASSWORD_CHANGED', accountId, about: attemptId });
        return ok({ accountId, attemptId });
      },
    );
    if (!reset.ok) return reset;
    // Only a retry has to know the password. Whoever needed a reset has often used up their guesses.
    const isRetry = reset.value.attemptId !== attemptId;
    const account = isRetry
      ? await checkPassword(platform, reset.value, input.password, caller)
      : ok(reset.value.accountId);
    return account.ok ? startSession(platform, account.value, caller) : account;
  },
);
