import type { RoundTimesFragment, ScheduleFragment } from '@/generated/graphql';
import { groupBy } from '../ui/group';

type Stage = ScheduleFragment['stages'][number];

interface StageRound {
  stage: Stage;
  round: RoundTimesFragment;
}

/** The rounds, of any stages, that open together. */
export interface Slot {
  key: string;
  /** Null for rounds that follow no calendar and have yet to open. */
  opensAt: string | null;
  rounds: StageRound[];
}

/** With no calendar, rounds of the same number go together, and a playoff's come after the rest. */
function keyOf({ stage, round }: StageRound): string {
  return (stage.calendar && round.opensAt) || `${stage.qualification ? 'then' : 'round'}-${round.number}`;
}

export function slotsOf(stages: Stage[]): Slot[] {
  const all = stages.flatMap((stage) => stage.rounds.nodes.map((round) => ({ stage, round })));
  const slots = [...groupBy(all, keyOf)].map(([key, rounds]) => {
    const [opensAt = null] = rounds.flatMap(({ round }) => round.opensAt ?? []).sort();
    return { key, rounds, opensAt };
  });
  const placeOf = ({ key, opensAt }: Slot): string => `${opensAt ?? 'later'} ${key}`;
  return slots.sort((a, b) => placeOf(a).localeCompare(placeOf(b), 'en', { numeric: true }));
}

/** A fixture that was left over from an earlier round does not make that round the current one. */
function isCurrent({ stage, round }: StageRound): boolean {
  return !round.finished && stage.rounds.nodes.findLast(({ opened }) => opened) === round;
}

/** The one asked for; or else the one that most stages are playing; or the next; or the last with anything to play. */
export function chosenSlot(slots: Slot[], asked: string | undefined): Slot | undefined {
  const playing = ({ rounds }: Slot): number => rounds.filter(isCurrent).length;
  const most = Math.max(1, ...slots.map(playing));
  const toCome = ({ stage, round }: StageRound): boolean => !round.opened && stage.status !== 'FINISHED';
  return (
    slots.find(({ key }) => key === asked) ??
    slots.findLast((slot) => playing(slot) === most) ??
    slots.find(({ rounds }) => rounds.some(toCome)) ??
    slots.findLast(({ rounds }) => rounds.some(({ round }) => round.opened && !round.finished)) ??
    slots.at(-1)
  );
}
