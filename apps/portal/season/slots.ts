import type { RoundTimesFragment, StageFragment } from '@/generated/graphql';
import { groupBy } from '@/ui/group';

export interface StageRounds {
  stage: StageFragment;
  rounds: RoundTimesFragment[];
}

/** The rounds, of any stages, that open together. */
export interface Slot {
  key: string;
  /** Null for rounds that follow no calendar. Those of the same number go together. */
  opensAt: string | null;
  rounds: { stage: StageFragment; round: RoundTimesFragment }[];
}

export function slotsOf(stages: StageRounds[]): Slot[] {
  const all = stages.flatMap(({ stage, rounds }) => rounds.map((round) => ({ stage, round })));
  const groups = groupBy(
    all,
    ({ stage, round }) => (stage.calendar && round.opensAt) || `round-${round.number}`,
  );
  return [...groups]
    .map(([key, rounds]) => ({ key, rounds, opensAt: key.startsWith('round-') ? null : key }))
    .sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
}

/** The latest to have opened that is still being played; or else the next; or else the last. */
export function currentSlot(slots: Slot[]): Slot | undefined {
  const unfinished = slots.filter(({ rounds }) => rounds.some(({ round }) => !round.finished));
  return (
    unfinished.findLast(({ rounds }) => rounds.some(({ round }) => round.opened)) ??
    unfinished[0] ??
    slots.at(-1)
  );
}
