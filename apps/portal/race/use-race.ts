import { usePushed } from '@/api/use-pushed';
import { type RaceFragment, RaceLiveSubscription, type StageStatus } from '@/generated/graphql';
import { isRunning } from './goals';

/** Null if there is none to show. */
export type ShownRace = RaceFragment | 'AWAITED' | null;

/** A running stage's race, which comes after its page. */
export function useRace(stage: { id: string; status: StageStatus }, wanted = true): ShownRace {
  const shown = wanted && isRunning(stage);
  const pushed = usePushed(RaceLiveSubscription, shown ? { id: stage.id } : null);
  return shown ? (pushed?.raceUpdated ?? 'AWAITED') : null;
}
