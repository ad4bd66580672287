import type { ReactNode } from 'react';
import type { OverallRowFragment, StageOutlineFragment } from '@/generated/graphql';
import { decimal, ordinal } from '@/ui/format';
import { numeric, Table, wideNumeric } from '@/ui/table';
import { NameCell, PLACE_COLUMNS, PlaceCells, type TableLeague } from './stage-table';

interface OverallProps {
  league: TableLeague;
  stages: StageOutlineFragment[];
  rows: OverallRowFragment[];
}

function Share({ stage, row }: { stage: StageOutlineFragment; row: OverallRowFragment }): ReactNode {
  const share = row.shares.find((each) => each.stage.id === stage.id);
  if (!share) return null;
  const { rank, below, tied, entrants, points } = share;
  return (
    <span title={`100 × ${stage.weight} × (${below} below + ${tied} level ÷ 2) ÷ ${entrants - 1}`}>
      {decimal(points, 1)} <span className="share-rank">{ordinal(rank)}</span>
    </span>
  );
}

export function OverallTable({ league, stages, rows }: OverallProps): ReactNode {
  const counted = stages.filter(({ id }) =>
    rows.some(({ shares }) => shares.some(({ stage }) => stage.id === id)),
  );
  return (
    <Table
      label="Overall table"
      columns={[
        ...PLACE_COLUMNS,
        ...counted.map(({ name }) =>
          wideNumeric(
            <bdi className="stage-heading" title={name}>
              {name}
            </bdi>,
          ),
        ),
        numeric('Pts', 'Points'),
      ]}
    >
      {rows.map((row) => (
        <tr key={row.player.id} aria-current={row.player.id === league?.viewerPlayer?.id || undefined}>
          <PlaceCells row={row} />
          <NameCell league={league} player={row.player} />
          {counted.map((stage) => (
            <td key={stage.id} className="num wide-only small">
              <Share stage={stage} row={row} />
            </td>
          ))}
          <td className="num key">{decimal(row.points, 1)}</td>
        </tr>
      ))}
    </Table>
  );
}
