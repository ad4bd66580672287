import type { Unit } from '@throwdown/event-log';
import type { Refused } from '@throwdown/kernel';
import { type ErasedPerson, Hook } from '@throwdown/runtime';
import type { Player } from './players';

/** Removes what a feature's own tables hold of a person who is being erased. */
export type Forget = (unit: Unit, person: ErasedPerson) => Promise<void>;
export const whenErased = new Hook<Forget>();

/** Says why two players cannot be merged now, if a feature knows a reason. */
export type CheckMerge = (unit: Unit, player: Player, duplicate: Player) => Promise<Refused | null>;
export const beforeMerge = new Hook<CheckMerge>();
