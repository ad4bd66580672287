import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { StakesLiveSubscription } from '@/generated/graphql';
import { Section } from '@/ui/page';
import { numeric, Table } from '@/ui/table';
import { Chance, GOALS, goalsIn, percent } from './goals';

interface StakesProps {
  stageId: string;
  playerId: string;
  exchange?: number | undefined;
}

/** What the viewer's next match is worth, if anything still hangs on it. */
export function Stakes({ stageId, playerId, exchange }: StakesProps): ReactNode {
  const own = usePushed(StakesLiveSubscription, { id: stageId, playerId, exchange })?.raceUpdated.contender;
  const goals = goalsIn(own?.chances).filter((goal) => own?.chances[goal] !== 0 && own?.chances[goal] !== 1);
  if (!own?.stakes || goals.length === 0) return null;
  const { opponent, winChance, ifWon, ifLost } = own.stakes;
  return (
    <Section title="What your next match is worth">
      <Table
        label="Your chances by the result of your next match"
        caption={
          <>
            Your chance of beating <bdi>{opponent.name}</bdi> is {percent(winChance)}.
          </>
        }
        columns={['Your chance', numeric('Lose'), numeric('Now'), numeric('Win')]}
      >
        {goals.map((goal) => (
          <tr key={goal}>
            <th scope="row">{GOALS[goal].long.replace('Chance of', 'Of')}</th>
            {[ifLost, own.chances, ifWon].map((chances, column) => (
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
