import type { RoundTimesFragment, ScheduleFragment } from '@/generated/graphql';
import { groupBy } from '@/ui/group';

type Stage = ScheduleFragment['stages'][number];

/** The rounds, of any stages, that open together. */
export interface Slot {
  key: string;
  /** Null for rounds that follow no calendar. Those of the same number go together. */
  opensAt: string | null;
  rounds: { stage: Stage; round: RoundTimesFragment }[];
}

export function slotsOf(stages: Stage[]): Slot[] {
  const all = stages.flatMap((stage) => stage.rounds.nodes.map((round) => ({ stage, round })));
  const groups = groupBy(
    all,
    ({ stage, round }) => (stage.calendar && round.opensAt) || `round-${round.number}`,
  );
  return [...groups]
    .map(([key, rounds]) => ({ key, rounds, opensAt: key.startsWith('round-') ? null : key }))
    .sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
}

/** The one asked for; or else the latest to have opened that is still being played; or the next; or the last. */
export function chosenSlot(slots: Slot[], asked: string | undefined): Slot | undefined {
  const unfinished = slots.filter(({ rounds }) => rounds.some(({ round }) => !round.finished));
  return (
    slots.find(({ key }) => key === asked) ??
    unfinished.findLast(({ rounds }) => rounds.some(({ round }) => round.opened)) ??
    unfinished[0] ??
    slots.at(-1)
  );
}
