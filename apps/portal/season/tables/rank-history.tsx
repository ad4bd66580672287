import type { ReactNode } from 'react';
import type { StandingDetailFragment } from '@/generated/graphql';
import { Empty } from '@/ui/page';
import { Table } from '@/ui/table';
import { NameCell, type TableLeague } from './stage-table';

const MOST_LINES = 16;

interface RankProps {
  rows: StandingDetailFragment[];
  rounds: number[];
}

/** One line for each player, ending at their name. The table below has the same figures. */
function RankLines({ rows, rounds }: RankProps): ReactNode {
  const pointsOf = ({ rankHistory }: StandingDetailFragment, row: number): string =>
    [
      ...rankHistory.map(({ round, rank }) => `${rounds.indexOf(round) + 0.5},${rank - 0.5}`),
      `${rounds.length},${row + 0.5}`,
    ].join(' ');
  return (
    <div className="rank-lines" aria-hidden>
      <div className="rank-axis">
        {rounds.map((round) => (
          <span key={round}>{round}</span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${rounds.length} ${rows.length}`}
        preserveAspectRatio="none"
        style={{ height: `${rows.length * 2}rem` }}
      >
        {rounds.map((round, index) => (
          <line key={round} x1={index + 0.5} x2={index + 0.5} y2={rows.length} />
        ))}
        {rows
          .map((row, index) => (
            <polyline key={row.player.id} points={pointsOf(row, index)} data-place={index + 1}>
              <title>{row.player.name}</title>
            </polyline>
          ))
          .reverse()}
      </svg>
      <ol>
        {rows.map(({ player, rank }, index) => (
          <li key={player.id} data-place={index + 1}>
            {rank} <bdi>{player.name}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function RankHistory({
  league,
  rows,
}: {
  league: TableLeague;
  rows: StandingDetailFragment[];
}): ReactNode {
  const rounds = [...new Set(rows.flatMap(({ rankHistory }) => rankHistory.map(({ round }) => round)))].sort(
    (a, b) => a - b,
  );
  if (rounds.length === 0)
    return <Empty title="No round has been counted">The first result starts the race.</Empty>;
  return (
    <>
      {rounds.length > 1 && rows[0]?.rank === 1 && (
        <RankLines rows={rows.slice(0, MOST_LINES)} rounds={rounds} />
      )}
      <Table
        label="Rank after each round"
        columns={['Rank after round', ...rounds.map((round) => ({ label: round, className: 'cross' }))]}
      >
        {rows.map(({ player, rankHistory }) => (
          <tr key={player.id}>
            <NameCell league={league} player={player} />
            {rounds.map((round) => {
              const rank = rankHistory.find((each) => each.round === round)?.rank;
              return (
                <td key={round} className={rank === 1 ? 'cross key bad' : 'cross'}>
                  {rank}
                </td>
              );
            })}
          </tr>
        ))}
      </Table>
    </>
  );
}
