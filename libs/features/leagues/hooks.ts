import type { Queryable } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Refused } from '@throwdown/kernel';
import { Hook, Veto } from '@throwdown/runtime';
import type { Prose } from './identity/prose';
import type { Player } from './players';

export interface ErasedPerson {
  /** Their player, and all that were merged into it. */
  readonly playerIds: readonly string[];
  readonly accountId: string | null;
}

/** Removes what a feature's own tables hold of a person who is being erased, and what they wrote. Nobody else's text changes. */
export type Forget = (unit: Unit, person: ErasedPerson) => Promise<void>;
export const whenErased = new Hook<Forget>();

/** The texts in which an organizer can find a name and blank it. */
export const whereNamesStand = new Hook<Prose>();

/** Says why two players cannot be merged now, if a feature knows a reason. */
export type CheckMerge = (unit: Unit, player: Player, duplicate: Player) => Promise<Refused | null>;
export const beforeMerge = new Veto<Parameters<CheckMerge>>();

/** Says why an account may not found a league, if a feature knows a reason. */
export const beforeFounding = new Veto<[db: Queryable, accountId: string]>();
