import type { Unit } from '@throwdown/event-log';
import { Hook } from '@throwdown/runtime';

/** Gives an account what a guest had in the unit's league. */
export type AdoptGuest = (unit: Unit, accounts: { guestId: string; accountId: string }) => Promise<void>;
export const whenGuestSignsIn = new Hook<AdoptGuest>();
