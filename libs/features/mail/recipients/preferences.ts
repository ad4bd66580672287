import { insertRows, type Queryable, sql } from '@throwdown/database';

export interface Preferences {
  /** Null for each league's own. */
  readonly timeZone: string | null;
  readonly invitations: boolean;
  readonly rounds: boolean;
  readonly reminders: boolean;
  readonly results: boolean;
}

const DEFAULTS: Preferences = {
  timeZone: null,
  invitations: true,
  rounds: true,
  reminders: true,
  results: true,
};

export const NO_MAIL = { invitations: false, rounds: false, reminders: false, results: false };

export function wantsNothing({ invitations, rounds, reminders, results }: Preferences): boolean {
  return !invitations && !rounds && !reminders && !results;
}

/** Reads the preferences of these owners, and gives a way to look each up. */
export async function preferencesOf(
  db: Queryable,
  owners: readonly string[],
): Promise<(owner: string) => Preferences> {
  const rows = await db.query<Preferences & { owner: string }>(
    sql`select * from mail_preferences where owner = any(${owners}::text[])`,
  );
  const byOwner = new Map(rows.map(({ owner, ...preferences }) => [owner, preferences]));
  return (owner) => byOwner.get(owner) ?? DEFAULTS;
}

export async function savePreferences(db: Queryable, owner: string, preferences: Preferences): Promise<void> {
  await db.query(sql`
    ${insertRows('mail_preferences', [{ owner, ...preferences }])}
    on conflict (owner) do update set time_zone = excluded.time_zone, invitations = excluded.invitations,
      rounds = excluded.rounds, reminders = excluded.reminders, results = excluded.results`);
}
