import { type Caller, NOT_SIGNED_IN } from '@throwdown/access';
import { timeZoneSchema } from '@throwdown/calendar';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { undeclaredCommand as command, type Platform, undeclaredQuery as query } from '@throwdown/runtime';
import { NO_MAIL, type Preferences, savePreferences } from './preferences';
import { findRecipients, noteContact, type Recipient } from './recipients';
import { findGrant } from './tokens';

export const DEAD_LINK = refuse(
  'INVALID_LINK',
  'This link no longer works. Use the one in a newer mail.',
  'token',
);

export type PreferenceChange = { readonly token?: string | null } & {
  readonly [Key in keyof Preferences]?: Preferences[Key] | null;
};

export type ShownPreferences = Preferences &
  Pick<Recipient, 'address' | 'playerId' | 'leagueId' | 'accepted'>;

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

export const PreferencesFor = query(
  async (
    platform,
    { token, caller }: { token?: string | null; caller: Caller },
  ): Promise<ShownPreferences | null> => {
    const recipient = await recipientFor(platform, token, caller);
    return recipient.ok ? shown(recipient.value) : null;
  },
);

export const UpdatePreferences = command(
  async (platform, change: PreferenceChange, caller): Promise<Result<object>> => {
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

export const Unsubscribe = command((platform, { token }: { token: string }, caller) =>
  platform.command(UpdatePreferences, { token, ...NO_MAIL }, caller),
);

export const AcceptInvitation = command(
  async (platform, { token }: { token: string }, caller): Promise<Result<object>> => {
    const recipient = await recipientFor(platform, token, caller);
    if (!recipient.ok) return recipient;
    await noteContact(platform.db, recipient.value, 'ACCEPTED');
    return ok({ preferences: shown({ ...recipient.value, accepted: true }) });
  },
);
