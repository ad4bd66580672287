import { timeZoneSchema } from '@throwdown/calendar';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { type Caller, command, NOT_SIGNED_IN, type Platform, query } from '@throwdown/runtime';
import { NO_MAIL, type Preferences, savePreferences } from './preferences';
import { findReaders, noteContact, type Reader } from './recipients';
import { findPass } from './tokens';

export const DEAD_LINK = refuse(
  'INVALID_LINK',
  'This link no longer works. Use the one in a newer mail.',
  'token',
);

export type PreferenceChange = { readonly token?: string | null } & {
  readonly [Key in keyof Preferences]?: Preferences[Key] | null;
};

export type ShownPreferences = Preferences & Pick<Reader, 'address' | 'playerId' | 'leagueId' | 'accepted'>;

function shown({ preferences, address, playerId, leagueId, accepted }: Reader): ShownPreferences {
  return { ...preferences, address, playerId, leagueId, accepted };
}

/** The holder of a link, or with no token the signed-in account. */
async function readerFor(
  platform: Platform,
  token: string | null | undefined,
  caller: Caller,
): Promise<Result<Reader>> {
  if (token != null) {
    const pass = await findPass(platform, 'PREFERENCES', [token]);
    return pass ? ok(pass.reader) : DEAD_LINK;
  }
  const [reader] = await findReaders(platform.db, [{ playerId: null, accountId: caller.accountId }]);
  if (!reader) return NOT_SIGNED_IN;
  return caller.scopes.includes('ACCOUNT')
    ? ok(reader)
    : refuse('FORBIDDEN', 'A personal token cannot do that: sign in.');
}

export const PreferencesFor = query(
  async (
    platform,
    { token, caller }: { token?: string | null; caller: Caller },
  ): Promise<ShownPreferences | null> => {
    const reader = await readerFor(platform, token, caller);
    return reader.ok ? shown(reader.value) : null;
  },
);

export const UpdatePreferences = command(
  async (platform, change: PreferenceChange, caller): Promise<Result<object>> => {
    const reader = await readerFor(platform, change.token, caller);
    if (!reader.ok) return reader;
    const zone = change.timeZone ? timeZoneSchema.safeParse(change.timeZone) : null;
    if (zone?.error) return refuse('INVALID_TIME_ZONE', zone.error.issues[0]?.message ?? '', 'timeZone');
    const old = reader.value.preferences;
    const preferences = {
      timeZone: change.timeZone == null ? old.timeZone : change.timeZone || null,
      invitations: change.invitations ?? old.invitations,
      rounds: change.rounds ?? old.rounds,
      reminders: change.reminders ?? old.reminders,
      results: change.results ?? old.results,
    };
    await savePreferences(platform.db, reader.value.owner, preferences);
    return ok({ preferences: shown({ ...reader.value, preferences }) });
  },
);

export const Unsubscribe = command((platform, { token }: { token: string }, caller) =>
  platform.command(UpdatePreferences, { token, ...NO_MAIL }, caller),
);

export const AcceptInvitation = command(
  async (platform, { token }: { token: string }, caller): Promise<Result<object>> => {
    const reader = await readerFor(platform, token, caller);
    if (!reader.ok) return reader;
    await noteContact(platform.db, reader.value, 'ACCEPTED');
    return ok({ preferences: shown({ ...reader.value, accepted: true }) });
  },
);
