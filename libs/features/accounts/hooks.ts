import type { Queryable } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Refused } from '@throwdown/kernel';
import { Hook, type Platform, Veto } from '@throwdown/runtime';

/** Gives an account what a guest or a walk-in had in the unit's league. A refusal leaves all of it with them. */
export type AdoptGuest = (
  unit: Unit,
  accounts: { guestId: string; accountId: string },
  platform: Platform,
) => Promise<Refused | void>;
export const whenGuestSignsIn = new Veto<Parameters<AdoptGuest>>();

export interface AccountMail {
  readonly kind: 'SIGN_IN_LINK' | 'ADDRESS_CHANGED' | 'PASSWORD_CHANGED';
  /** Null sends nothing, by the same statements, so that timing does not tell who has an account. */
  readonly accountId: string | null;
  /** The id of the link, or of the former address. */
  readonly about: string;
}

export const whenAccountIsOwedMail = new Hook<
  (platform: Platform, db: Unit | Queryable, mail: AccountMail) => Promise<void>
>();

/** Is given its address, if that was verified and the site has mail. */
export const whenDeletionIsOwedMail = new Hook<(unit: Unit, address: string) => Promise<void>>();

export async function mailAccount(
  platform: Platform,
  db: Unit | Queryable,
  mail: AccountMail,
): Promise<void> {
  if (!platform.settings.SMTP_URL) return;
  for (const queue of whenAccountIsOwedMail.listeners(platform)) await queue(platform, db, mail);
}
