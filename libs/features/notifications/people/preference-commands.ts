import { NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import { localTimeSchema } from '@throwdown/calendar';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, query } from '@throwdown/runtime';
import { findPeople } from './people';
import {
  isEnabled,
  mutedTopicsOf,
  type Preferences,
  savePreferences,
  withChannel,
  withTimeZone,
} from './preferences';

type Change = Schema.NotificationPreferencesUpdateInput;

const CHANNELS: readonly Schema.NotificationChannel[] = ['PUSH', 'MAIL'];

function shown(preferences: Preferences): Of<'NotificationPreferences'> {
  const { timeZone, quietFrom: from, quietUntil: until, digestAt } = preferences;
  return {
    timeZone,
    quietHours: from && until ? { from, until } : null,
    digestAt,
    channels: CHANNELS.map((channel) => ({
      channel,
      enabled: isEnabled(preferences, channel),
      mutedTopics: mutedTopicsOf(preferences, channel),
    })),
  };
}

function changed(old: Preferences, change: Change): Result<Preferences> {
  let next = old;
  for (const field of ['quietFrom', 'quietUntil', 'digestAt'] as const) {
    const typed = change[field];
    const error = typed ? localTimeSchema.safeParse(typed).error : undefined;
    if (error) return refuse('INVALID_TIME', error.issues[0]?.message ?? '', field);
    if (typed != null) next = { ...next, [field]: typed || null };
  }
  if ((next.quietFrom === null) !== (next.quietUntil === null)) {
    const missing = next.quietFrom === null ? 'quietFrom' : 'quietUntil';
    return refuse('INVALID_TIME', 'Quiet hours need both a start and an end, or neither.', missing);
  }
  if (next.quietFrom !== null && next.quietFrom === next.quietUntil)
    return refuse('INVALID_TIME', 'Quiet hours must end at another time than they start.', 'quietUntil');
  for (const each of change.channels ?? []) next = withChannel(next, each.channel, each);
  return withTimeZone(next, change.timeZone);
}

/** Preferences hold for every league of the site, so they belong to none. */
export const NotificationPreferences = query(NO_LEAGUE, async ({ db }, accountId: string) => {
  const [person] = await findPeople(db, [{ playerId: null, accountId }]);
  return person ? shown(person.preferences) : null;
});

export const UpdateNotificationPreferences = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async ({ db }, change: Change, { accountId }) => {
    const [person] = await findPeople(db, [{ playerId: null, accountId }]);
    if (!person) return NOT_SIGNED_IN;
    const preferences = changed(person.preferences, change);
    if (!preferences.ok) return preferences;
    await savePreferences(db, person, preferences.value);
    return ok({ preferences: shown(preferences.value) });
  },
);
