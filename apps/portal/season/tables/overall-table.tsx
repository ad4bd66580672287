import { useState, type ReactNode } from 'react';
import type { OverallRowFragment, StageOutlineFragment } from '@/generated/graphql';
import { count, decimal, ordinal } from '@/ui/format';
import { numeric, Table, wideNumeric } from '@/ui/table';
import {
  type ExtraColumn,
  ExtraCells,
  NameCell,
  PLACE_COLUMNS,
  PlaceCells,
  type TableLeague,
} from './stage-table';

interface OverallProps {
  league: TableLeague;
  stages: StageOutlineFragment[];
  rows: OverallRowFragment[];
  extra?: ExtraColumn[];
  caption?: string;
}

type RowProps = Omit<OverallProps, 'rows'> & { row: OverallRowFragment };

function Share({ stage, row }: { stage: StageOutlineFragment; row: OverallRowFragment }): ReactNode {
  const share = row.shares.find((each) => each.stage.id === stage.id);
  if (!share) return null;
  return (
    <>
      {decimal(share.points, 1)} <span className="share-rank">{ordinal(share.rank)}</span>
    </>
  );
}

function Working({ stages, row }: RowProps): ReactNode {
  return (
    <ul className="working">
      {stages.map(({ id, name, weight }) => {
        const share = row.shares.find(({ stage }) => stage.id === id);
        if (!share) return null;
        const { rank, below, tied, entrants, points } = share;
        return (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>: {ordinal(rank)} of {entrants}
            </span>
            <strong className="figure">{decimal(points, 1)}</strong>
            <span className="soft">
              Ahead of {below} of {count(entrants - 1, 'rival')}
              {tied > 0 && `, level with ${tied}`}. First place is worth {decimal(100 * weight)}.
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Row(props: RowProps): ReactNode {
  const { league, stages, row, extra = [] } = props;
  const [open, setOpen] = useState(false);
  const points = decimal(row.points, 1);
  return (
    <>
      <tr aria-current={row.player.id === league?.viewerPlayer?.id || undefined}>
        <PlaceCells row={row} />
        <NameCell league={league} player={row.player} />
        {stages.map((stage) => (
          <td key={stage.id} className="num wide-only small">
            <Share stage={stage} row={row} />
          </td>
        ))}
        <td className="num key">
          <button
            type="button"
            className="opens"
            aria-label={`${points} points, stage by stage`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {points}
          </button>
        </td>
        <ExtraCells columns={extra} playerId={row.player.id} />
      </tr>
      {open && (
        <tr>
          <td colSpan={PLACE_COLUMNS.length + stages.length + 1 + extra.length}>
            <Working {...props} />
          </td>
        </tr>
      )}
    </>
  );
}

export function OverallTable({ league, stages, rows, extra = [], caption }: OverallProps): ReactNode {
  const counted = stages.filter(({ id }) =>
    rows.some(({ shares }) => shares.some(({ stage }) => stage.id === id)),
  );
  return (
    <Table
      label="Overall table"
      caption={caption}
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
        ...extra,
      ]}
    >
      {rows.map((row) => (
        <Row key={row.player.id} league={league} stages={counted} row={row} extra={extra} />
      ))}
    </Table>
  );
}
