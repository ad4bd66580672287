import type { ReactNode } from 'react';
import type { SquadRowFragment } from '@/generated/graphql';
import { listOf } from '@/season/wording';
import { halves } from '@/ui/format';
import { Section } from '@/ui/page';
import { numeric, Table } from '@/ui/table';

export function SquadTable({ rows }: { rows: SquadRowFragment[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Section title="Squads" aside="Each adds up its best players">
      <Table label="Squad table" columns={[numeric('#', 'Rank'), 'Squad', numeric('Pts', 'Points')]}>
        {rows.map(({ rank, squad, points, scorers, playerCount }) => (
          <tr key={squad.id}>
            <td className="num">{rank}</td>
            <th scope="row" className="wrap">
              <bdi>{squad.name}</bdi>
              <p className="small soft">
                {listOf(scorers.map(({ player }) => player))}
                {playerCount > scorers.length && `, of ${playerCount}`}
              </p>
            </th>
            <td className="num">{halves(points)}</td>
          </tr>
        ))}
      </Table>
    </Section>
  );
}
