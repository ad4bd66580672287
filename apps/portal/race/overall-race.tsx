import type { ComponentProps, ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { SeasonRaceLiveSubscription } from '@/generated/graphql';
import { OverallTable } from '@/season/tables/overall-table';
import type { ExtraColumn } from '@/season/tables/stage-table';
import { isolate } from '@/ui/format';
import { Chance, goalName, GOALS } from './goals';
import { howWorkedOut, TOO_LARGE } from './race-table';

interface OverallRaceProps extends ComponentProps<typeof OverallTable> {
  /** Null leaves the chances out. */
  seasonId: string | null;
}

/** The overall table, with each player's chance of topping it for as long as a stage is left to play. */
export function OverallWithRace({ seasonId, ...props }: OverallRaceProps): ReactNode {
  const isOn = seasonId !== null && props.stages.some(({ status }) => status !== 'FINISHED');
  const race = usePushed(SeasonRaceLiveSubscription, isOn ? { id: seasonId } : null)?.seasonRaceUpdated;
  if (!isOn) return <OverallTable {...props} />;
  if (race?.method === 'TOO_LARGE') return <OverallTable {...props} caption={TOO_LARGE} />;
  if (race?.unreadyStage) {
    const why = `Chances appear here once ${isolate(race.unreadyStage.name)} has enough players to start.`;
    return <OverallTable {...props} caption={why} />;
  }

  // A season that has a playoff is usually closed in favour of its winner.
  const goal = props.stages.some(({ qualification }) => qualification) ? 'first' : 'title';
  const chances = new Map(race?.contenders.nodes.map(({ player, chances }) => [player.id, chances]));
  const column: ExtraColumn = {
    label: GOALS[goal].short,
    title: goalName(goal),
    className: 'num chance-column',
    cell: (playerId) => <Chance chances={chances.get(playerId)} goal="first" />,
  };
  const caption = `${GOALS[goal].short} is the chance of finishing top of this table${race ? `, from ${howWorkedOut(race)}` : ''}.`;
  return <OverallTable {...props} extra={[column]} caption={caption} />;
}
