import type { Queryable } from '@throwdown/database';
import {
  isEnabled,
  mutedTopicsOf,
  type Person,
  type Preferences,
  savePreferences,
  type Topic,
  wants,
  withChannel,
} from '@throwdown/notifications';

/** The switches that a mail's own link leads to, each with its topic. */
const SWITCHES = {
  invitations: 'INVITATIONS',
  rounds: 'MOVES',
  reminders: 'REMINDERS',
  results: 'RESULTS',
} as const satisfies Record<string, Topic>;

type Switches = Record<keyof typeof SWITCHES, boolean>;

export function takes({ preferences }: Pick<Person, 'preferences'>, topic: Topic): boolean {
  return wants(preferences, 'MAIL', topic);
}

export function isUnsubscribed({ preferences }: Pick<Person, 'preferences'>): boolean {
  return !isEnabled(preferences, 'MAIL');
}

export function switchesOf(preferences: Preferences): Switches {
  const entries = Object.entries(SWITCHES).map(([name, topic]) => [name, wants(preferences, 'MAIL', topic)]);
  return Object.fromEntries(entries) as Switches;
}

/** To turn all four off is to unsubscribe, from the topics that have no switch here too. */
export function withSwitches(
  preferences: Preferences,
  change: { readonly [Name in keyof Switches]?: boolean | null },
): Preferences {
  const old = switchesOf(preferences);
  const names = Object.keys(SWITCHES) as (keyof Switches)[];
  const off = names.filter((name) => !(change[name] ?? old[name])).map((name) => SWITCHES[name]);
  if (off.length === names.length) {
    const named = names.some((name) => change[name] != null);
    return named ? withChannel(preferences, 'MAIL', { enabled: false }) : preferences;
  }
  const switched: readonly Topic[] = Object.values(SWITCHES);
  const others = mutedTopicsOf(preferences, 'MAIL').filter((topic) => !switched.includes(topic));
  return withChannel(preferences, 'MAIL', { enabled: true, mutedTopics: [...others, ...off] });
}

export function unsubscribe(db: Queryable, person: Person): Promise<void> {
  return savePreferences(db, person, withChannel(person.preferences, 'MAIL', { enabled: false }));
}
