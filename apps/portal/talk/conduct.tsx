import type { ReactNode } from 'react';
import type { ConductOutcome, TeamRoundFragment } from '@/generated/graphql';
import { choiceName, HandIcon, handOf } from '@/ui/hand';
import { Badge } from '@/ui/page';
import { Table } from '@/ui/table';

export type Conduct = TeamRoundFragment['conduct']['nodes'][number];

export function Choice({ choice }: { choice: string | null }): ReactNode {
  if (choice === null) return <span className="soft">–</span>;
  return (
    <span className="choice">
      <HandIcon hand={handOf(choice)} /> <span className="choice-name">{choiceName(choice)}</span>
    </span>
  );
}

/** A pledge is their own word, so it counts before a call. The worst comes first. */
const VERDICTS: readonly [of: 'pledgeOutcome' | 'callOutcome', ConductOutcome, string][] = [
  ['pledgeOutcome', 'BROKEN', 'Broke their word'],
  ['pledgeOutcome', 'NO_THROW', 'Did not throw'],
  ['pledgeOutcome', 'KEPT', 'Kept their word'],
  ['callOutcome', 'BROKEN', 'Defied the whip'],
  ['callOutcome', 'NO_THROW', 'Did not throw'],
  ['callOutcome', 'KEPT', 'Followed the whip'],
];

function verdictOn(conduct: Conduct): { badge: ReactNode; rank: number } {
  const found = VERDICTS.find(([of, outcome]) => conduct[of] === outcome);
  if (!found) return { badge: null, rank: 3 };
  const [, outcome, text] = found;
  const tone = ({ BROKEN: 'bad', KEPT: 'good', NO_THROW: undefined } as const)[outcome];
  return { badge: <Badge tone={tone}>{text}</Badge>, rank: ['BROKEN', 'NO_THROW', 'KEPT'].indexOf(outcome) };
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
    .map((conduct) => ({ conduct, ...verdictOn(conduct) }))
    .sort((a, b) => a.rank - b.rank || byName(a.conduct, b.conduct, viewerId));
  return (
    <Table label={`${round.name} in round ${round.number}`} columns={['Member', 'Call', 'Pledge', 'Threw']}>
      {rows.map(({ conduct: { player, call, pledge, thrown }, badge }) => (
        <tr key={player.id}>
          <th scope="row">
            <bdi>{player.name}</bdi> {badge}
          </th>
          {[call, pledge, thrown].map((choice, at) => (
            <td key={at}>
              <Choice choice={choice} />
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
