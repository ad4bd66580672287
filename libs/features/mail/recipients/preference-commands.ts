import { type Caller, NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import { timeZoneSchema } from '@throwdown/calendar';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, type LeagueFinder, type Platform, query } from '@throwdown/runtime';
import { NO_MAIL, type Preferences, savePreferences } from './preferences';
import { findRecipients, noteContact, type Recipient } from './recipients';
import { findGrant } from './tokens';

export const DEAD_LINK = refuse(
  'INVALID_LINK',
  'This link no longer works. Use the one in a newer mail.',
  'token',
);

type ShownPreferences = Preferences & Pick<Recipient, 'address' | 'playerId' | 'leagueId' | 'accepted'>;

function shown({ preferences, address, playerId, leagueId, accepted }: Recipient): ShownPreferences {
  return { ...preferences, address, playerId, leagueId, accepted };
}

/** The holder of a link, or with no token the signed-in account. */
async function recipientFor(
  platform: Platform,
  token: string | null | undefined,
  caller: Caller,
): Promise<Result<Recipient>> {
  if (token != null) {
    const grant = await findGrant(platform, 'PREFERENCES', [token]);
    return grant ? ok(grant.recipient) : DEAD_LINK;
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
    const zone = change.timeZone ? timeZoneSchema.safeParse(change.timeZone) : null;
    if (zone?.error) return refuse('INVALID_TIME_ZONE', zone.error.issues[0]?.message ?? '', 'timeZone');
    const old = recipient.value.preferences;
    const preferences = {
      timeZone: change.timeZone == null ? old.timeZone : change.timeZone || null,
      invitations: change.invitations ?? old.invitations,
      rounds: change.rounds ?? old.rounds,
      reminders: change.reminders ?? old.reminders,
      results: change.results ?? old.results,
    };
    await savePreferences(platform.db, recipient.value.owner, preferences);
    return ok({ preferences: shown({ ...recipient.value, preferences }) });
  },
);

export const Unsubscribe = command('ANYONE', NO_LEAGUE, (platform, { token }: { token: string }, caller) =>
  platform.command(UpdatePreferences, { token, ...NO_MAIL }, caller),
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
