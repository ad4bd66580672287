import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { StakesLiveSubscription } from '@/generated/graphql';
import { Section } from '@/ui/page';
import { numeric, Table } from '@/ui/table';
import { Chance, chanceText, GOALS, goalsIn, percent } from './goals';

interface StakesProps {
  stageId: string;
  playerId: string;
  exchange?: number | undefined;
}

/** What the viewer's next match is worth, if anything still hangs on it. */
export function Stakes({ stageId, playerId, exchange }: StakesProps): ReactNode {
  const own = usePushed(StakesLiveSubscription, { id: stageId, playerId, exchange })?.raceUpdated.contender;
  if (!own?.stakes) return null;
  const { opponent, winChance, ifWon, ifLost } = own.stakes;
  const goals = goalsIn(own.chances).filter(
    (goal) => chanceText(ifLost[goal] ?? 0, goal) !== chanceText(ifWon[goal] ?? 0, goal),
  );
  if (goals.length === 0) return null;
  return (
    <Section title="What your next match is worth">
      <Table
        label="Your chances by the result of your next match"
        caption={
          <>
            Your chance of beating <bdi>{opponent.name}</bdi> is {percent(winChance)}.
          </>
        }
        columns={['Chance of', numeric('Now'), numeric('If you win'), numeric('If you lose')]}
      >
        {goals.map((goal) => (
          <tr key={goal}>
            <th scope="row" className="race-goal">
              {GOALS[goal].noun}
            </th>
            {[own.chances, ifWon, ifLost].map((chances, column) => (
              <td key={column} className="num chance-column">
                <Chance chances={chances} goal={goal} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Section>
  );
}
