import { NO_LEAGUE } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, MAX_NAME_LENGTH, newSecret, type Platform, readEmail, readLine } from '@throwdown/runtime';
import { type Account, findAccountByEmail, INVITATION_NEEDED, needsInvitation } from '../accounts';
import { changeAddress, markVerified } from '../addresses';
import { addLink } from '../links/links';
import { isInSessionOf, startOrRenewSession } from '../sessions/sessions';
import { throttle } from '../throttle';
import { findByIdentity, linkIdentity } from './identities';
import { authorize, identify, type Identity } from './provider';

function readAddress({ settings: { OIDC_DOMAINS } }: Platform, identity: Identity): Result<string> {
  if (identity.email === null)
    return refuse(
      'UNVERIFIED_EMAIL',
      'Your provider has not verified your e-mail address. Verify it there, then try again.',
    );
  const email = readEmail(identity.email);
  if (!email.ok || !OIDC_DOMAINS || OIDC_DOMAINS.some((domain) => email.value.endsWith(`@${domain}`)))
    return email;
  return refuse(
    'WRONG_DOMAIN',
    `This site is for addresses at ${OIDC_DOMAINS.join(' or ')}, and you signed in as ${email.value}.`,
  );
}

function nameOf({ name }: Identity, email: string): string {
  const given = readLine(name, 'name');
  return given.ok ? given.value : email.slice(0, Math.min(email.indexOf('@'), MAX_NAME_LENGTH));
}

/** Where the provider is the only way in, it also says what the address is. */
async function followAddress(platform: Platform, unit: Unit, account: Account, email: string): Promise<void> {
  if (platform.settings.OIDC_ONLY === 'on' && !(await findAccountByEmail(unit, email)))
    await changeAddress(platform, unit, account, email);
}

export const StartSingleSignOn = command(
  'ANYONE',
  NO_LEAGUE,
  (platform, input: Schema.SingleSignOnStartInput) => authorize(platform, input.anotherAccount ?? false),
);

export const FinishSingleSignOn = command(
  'ANYONE',
  NO_LEAGUE,
  async (
    platform,
    input: Schema.SingleSignOnFinishInput & { readonly invited: boolean },
    caller,
  ): Promise<Result<{ viewerId: string | null; token: string | null; linkToken: string | null }>> => {
    const { settings, log } = platform;
    const allowed = await throttle(platform, { [`single sign-on ${caller.address}`]: 1000 });
    if (!allowed.ok) return allowed;
    const identity = await identify(platform, input);
    if (!identity.ok) return identity;
    const address = readAddress(platform, identity.value);
    if (!address.ok) return address;
    const [{ subject }, email, linkToken] = [identity.value, address.value, newSecret()];

    // With no idempotency key: its receipt must never stand in for the provider's answer.
    const found = await log.write(
      { cause: caller.cause },
      async (unit): Promise<Result<{ id: string | null }>> => {
        const known = await findByIdentity(unit, settings, subject);
        const account = known ?? (await findAccountByEmail(unit, email));
        const id = account?.id ?? newId();
        if (known) {
          await followAddress(platform, unit, known, email);
        } else if (!account) {
          // Belonging to the domain is invitation enough.
          if (!input.invited && !settings.OIDC_DOMAINS && (await needsInvitation(unit, platform)))
            return INVITATION_NEEDED;
          await unit.query(sql`
          insert into accounts (id, name, email, created_at)
          values (${id}, ${nameOf(identity.value, email)}, ${email}, ${new Date(unit.now)})`);
        } else if (!account.emailVerified && !isInSessionOf(caller, id)) {
          await addLink(unit, { purpose: 'SINGLE_SIGN_ON', email, subject }, unit.now, linkToken);
          return ok({ id: null });
        }
        await markVerified(unit, { id, email }, unit.now);
        await linkIdentity(unit, settings, subject, id);
        return ok({ id });
      },
    );
    if (!found.ok) return found;
    if (found.value.id === null) return ok({ viewerId: null, token: null, linkToken });
    const session = await startOrRenewSession(platform, found.value.id, caller);
    return session.ok ? ok({ ...session.value, linkToken: null }) : session;
  },
);
