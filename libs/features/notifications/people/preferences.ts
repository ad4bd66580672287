import { timeZoneSchema } from '@throwdown/calendar';
import { insertRows, type Queryable, sql } from '@throwdown/database';
import { ok, refuse, type Result } from '@throwdown/kernel';
import type { ChannelName, Topic } from '../outbox/names';

export interface Preferences {
  /** Null for each league's own. */
  readonly timeZone: string | null;
  /** Times of day, HH:MM. */
  readonly quietFrom: string | null;
  readonly quietUntil: string | null;
  readonly digestAt: string | null;
  /** Each is a channel, or a topic on one. Whatever is not named is on, so a new topic starts on. */
  readonly muted: readonly string[];
}

/** Whose preferences apply to someone. */
export interface Owners {
  readonly accountId: string | null;
  readonly addressHash: string | null;
}

const DEFAULTS: Preferences = {
  timeZone: null,
  quietFrom: null,
  quietUntil: null,
  digestAt: null,
  muted: [],
};

export function isEnabled({ muted }: Preferences, channel: ChannelName): boolean {
  return !muted.includes(channel);
}

export function wants(preferences: Preferences, channel: ChannelName, topic: Topic): boolean {
  return isEnabled(preferences, channel) && !preferences.muted.includes(`${channel} ${topic}`);
}

export function mutedTopicsOf({ muted }: Preferences, channel: ChannelName): Topic[] {
  return muted.flatMap((entry) => (entry.startsWith(`${channel} `) ? (entry.split(' ')[1] as Topic) : []));
}

export function withChannel(
  preferences: Preferences,
  channel: ChannelName,
  change: { readonly enabled?: boolean | null; readonly mutedTopics?: readonly Topic[] | null },
): Preferences {
  const topics = new Set(change.mutedTopics ?? mutedTopicsOf(preferences, channel));
  const muted = [
    ...preferences.muted.filter((entry) => entry.split(' ')[0] !== channel),
    ...((change.enabled ?? isEnabled(preferences, channel)) ? [] : [channel]),
    ...[...topics].map((topic) => `${channel} ${topic}`),
  ];
  return { ...preferences, muted };
}

/** Null leaves the zone as it is, and an empty text clears it. */
export function withTimeZone(
  preferences: Preferences,
  typed: string | null | undefined,
): Result<Preferences> {
  if (typed == null) return ok(preferences);
  const error = typed ? timeZoneSchema.safeParse(typed).error : undefined;
  return error
    ? refuse('INVALID_TIME_ZONE', error.issues[0]?.message ?? '', 'timeZone')
    : ok({ ...preferences, timeZone: typed || null });
}

/**
 * Reads the preferences of these people, and gives a way to look each up. An account's own count, or else those of the
 * address. A refusal of mail counts from either, so that neither a claim nor a new address undoes it.
 */
export async function preferencesOf(
  db: Queryable,
  people: readonly Owners[],
): Promise<(person: Owners) => Preferences> {
  const owners = people.flatMap(({ accountId, addressHash }) => [accountId ?? '', addressHash ?? '']);
  const rows = await db.query<Preferences & { owner: string }>(
    sql`select * from notification_preferences where owner = any(${owners}::text[])`,
  );
  const byOwner = new Map<string | null, Preferences>(rows.map(({ owner, ...rest }) => [owner, rest]));
  return ({ accountId, addressHash }) => {
    const [own, ofAddress] = [byOwner.get(accountId), byOwner.get(addressHash)];
    if (!own || !ofAddress) return own ?? ofAddress ?? DEFAULTS;
    return { ...own, muted: [...new Set([...own.muted, ...ofAddress.muted])] };
  };
}

/** What an account chooses about mail is kept for its address too, which may be a player's with no account. */
export async function savePreferences(
  db: Queryable,
  { accountId, addressHash }: Owners,
  preferences: Preferences,
): Promise<void> {
  const ofMail = preferences.muted.filter((entry) => entry.split(' ')[0] === 'MAIL');
  const rows = [
    ...(accountId === null ? [] : [{ owner: accountId, ...preferences }]),
    ...(addressHash === null ? [] : [{ owner: addressHash, ...preferences, muted: ofMail }]),
  ];
  await db.query(sql`
    ${insertRows('notification_preferences', rows)}
    on conflict (owner) do update set time_zone = excluded.time_zone, quiet_from = excluded.quiet_from,
      quiet_until = excluded.quiet_until, digest_at = excluded.digest_at, muted = excluded.muted`);
}
