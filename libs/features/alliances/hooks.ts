import type { Unit } from '@throwdown/event-log';
import { Hook } from '@throwdown/runtime';

/** An invitation, call, pledge or change of members, and whom it concerns. */
interface TeamChange {
  readonly matchId: string;
  readonly actorId: string;
  readonly seatIds: readonly string[];
}

/** For a feature that plays for some seats. Teams make no events, so a reactor cannot do this. */
export type OnTeamChange = (unit: Unit, change: TeamChange) => Promise<void>;
export const whenTeamChanges = new Hook<OnTeamChange>();
