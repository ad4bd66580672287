import { type Caller, NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { savePreferences, withTimeZone } from '@throwdown/notifications';
import { command, type LeagueFinder, type Platform, query } from '@throwdown/runtime';
import { isUnsubscribed, switchesOf, unsubscribe, withSwitches } from './preferences';
import { findRecipients, noteContact, type Recipient } from './recipients';
import { findGrant, findHolder } from './tokens';

export const DEAD_LINK = refuse(
  'INVALID_LINK',
  'This link no longer works. Use the one in a newer mail.',
  'token',
);

type ShownPreferences = Of<'MailPreferences'>;

function shown(recipient: Recipient): ShownPreferences {
  const { preferences, address, playerId, leagueId, accepted } = recipient;
  const choices = {
    ...switchesOf(preferences),
    timeZone: preferences.timeZone,
    unsubscribed: isUnsubscribed(recipient),
  };
  return { ...choices, address, playerId, leagueId, accepted };
}

/** The holder of a link, or with no token the signed-in account. */
async function recipientFor(
  platform: Platform,
  token: string | null | undefined,
  caller: Caller,
): Promise<Result<Recipient>> {
  if (token != null) {
    const holder = await findHolder(platform, 'PREFERENCES', [token]);
    return holder ? ok(holder.recipient) : DEAD_LINK;
  }
  const [recipient] = await findRecipients(platform.db, [{ playerId: null, accountId: caller.accountId }]);
  if (!recipient) return NOT_SIGNED_IN;
  return caller.scopes.includes('ACCOUNT')
    ? ok(recipient)
    : refuse('FORBIDDEN', 'A personal token cannot do that: sign in.');
}

/** Preferences hold for every league of the site, so they belong to none. */
export const PreferencesFor = query(
  NO_LEAGUE,
  async (
    platform,
    { token, caller }: { token?: string | null; caller: Caller },
  ): Promise<ShownPreferences | null> => {
    const recipient = await recipientFor(platform, token, caller);
    return recipient.ok ? shown(recipient.value) : null;
  },
);

export const UpdatePreferences = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, change: Schema.MailPreferencesUpdateInput, caller) => {
    const recipient = await recipientFor(platform, change.token, caller);
    if (!recipient.ok) return recipient;
    const changed = withTimeZone(withSwitches(recipient.value.preferences, change), change.timeZone);
    if (!changed.ok) return changed;
    await savePreferences(platform.db, recipient.value, changed.value);
    return ok({ preferences: shown({ ...recipient.value, preferences: changed.value }) });
  },
);

export const Unsubscribe = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, { token }: { token: string }, caller) => {
    const recipient = await recipientFor(platform, token, caller);
    if (!recipient.ok) return recipient;
    await unsubscribe(platform.db, recipient.value);
    return ok({});
  },
);

const ofInvitation: LeagueFinder<Schema.InvitationAcceptInput> = {
  find: (platform, { token }) => findGrant(platform, 'PREFERENCES', [token]),
  missing: DEAD_LINK,
};

export const AcceptInvitation = command(
  'ANYONE',
  ofInvitation,
  async (platform, { token }: Schema.InvitationAcceptInput, caller) => {
    const recipient = await recipientFor(platform, token, caller);
    if (!recipient.ok) return recipient;
    await noteContact(platform.db, recipient.value, 'ACCEPTED');
    return ok({ preferences: shown({ ...recipient.value, accepted: true }) });
  },
);
