import { Fragment, type ReactNode } from 'react';
import type { TeamRoundFragment } from '@/generated/graphql';
import { choiceName, HandIcon, handOf } from '@/ui/hand';
import { Badge } from '@/ui/page';
import { Table } from '@/ui/table';
import { disloyalty, verdictsOn } from './verdicts';

type Conduct = TeamRoundFragment['conduct']['nodes'][number];

export function Choice({ choice, earlier = [] }: { choice: string | null; earlier?: string[] }): ReactNode {
  const dropped = earlier.filter((each) => each !== choice);
  return (
    <>
      {choice === null ? (
        <span className="soft">–</span>
      ) : (
        <span className="choice">
          <HandIcon hand={handOf(choice)} /> <span className="choice-name">{choiceName(choice)}</span>
        </span>
      )}
      {dropped.map((each) => (
        <span key={each} className="earlier-choice">
          was {each.toLowerCase()}
        </span>
      ))}
    </>
  );
}

/** The viewer comes first. */
export function byName(a: Conduct, b: Conduct, viewerId: string | undefined): number {
  const own = ({ player }: Conduct): number => Number(player.id === viewerId);
  return own(b) - own(a) || a.player.name.localeCompare(b.player.name, 'en');
}

/** A revealed round of one team, betrayals first. */
export function Verdicts({
  round,
  viewerId,
}: {
  round: TeamRoundFragment;
  viewerId: string | undefined;
}): ReactNode {
  const rows = round.conduct.nodes
    .map((conduct) => ({ conduct, verdicts: verdictsOn(conduct) }))
    .sort(
      (a, b) => disloyalty(b.verdicts) - disloyalty(a.verdicts) || byName(a.conduct, b.conduct, viewerId),
    );
  return (
    <Table label={`${round.name} in round ${round.number}`} columns={['Member', 'Call', 'Pledge', 'Threw']}>
      {rows.map(({ conduct, verdicts }) => (
        <tr key={conduct.player.id}>
          <th scope="row">
            <bdi>{conduct.player.name}</bdi>
            {verdicts.map(({ text, tone }) => (
              <Fragment key={text}>
                {' '}
                <Badge tone={tone}>{text}</Badge>
              </Fragment>
            ))}
          </th>
          <td>
            <Choice choice={conduct.call} earlier={conduct.earlierCalls} />
          </td>
          <td>
            <Choice choice={conduct.pledge} earlier={conduct.earlierPledges} />
          </td>
          <td>
            <Choice choice={conduct.thrown} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
