import type { ReactNode } from 'react';
import type { StageFragment, StandingDetailFragment } from '@/generated/graphql';
import { isolate, signed } from '@/ui/format';
import { groupBy } from '@/ui/group';
import { Link } from '@/ui/link';
import { numeric, Table } from '@/ui/table';
import { FORMATS } from '../formats';
import { NameCell, type TableLeague } from './stage-table';
import { OUTCOMES } from '../wording';

type Result = StandingDetailFragment['results'][number];

interface CrossTableProps {
  league: TableLeague;
  stage: StageFragment;
  rows: StandingDetailFragment[];
}

function ResultMark({ result, naming }: { result: Result; naming: boolean }): ReactNode {
  const { outcome, opponent, scoreFor, scoreAgainst, points, fixture } = result;
  const score = opponent ? `${scoreFor ?? 0}–${scoreAgainst ?? 0}` : signed(points, 2);
  const story = opponent ? `${OUTCOMES[outcome]} against ${isolate(opponent.name)}` : OUTCOMES[outcome];
  const mark = (
    <span className="result-mark" data-outcome={outcome} title={story}>
      <span className="visually-hidden">{story}: </span>
      {outcome === 'BYE' ? 'Bye' : score}
      {naming && opponent && (
        <bdi className="clipped" aria-hidden>
          {opponent.name}
        </bdi>
      )}
    </span>
  );
  return fixture?.match ? (
    <Link className="player" href={`/matches/${fixture.match.id}`}>
      {mark}
    </Link>
  ) : (
    mark
  );
}

export function CrossTable({ league, stage, rows }: CrossTableProps): ReactNode {
  const { crossColumns, pointsText } = FORMATS[stage.format];
  const byOpponent = crossColumns === 'opponent';
  const columns = byOpponent
    ? rows.map(({ player }) => ({ key: player.id, title: player.name }))
    : Array.from({ length: stage.roundCount }, (_, index) => ({
        key: String(index + 1),
        title: `Round ${index + 1}`,
      }));
  const keyOf = ({ opponent, round }: Result): string | undefined =>
    byOpponent ? opponent?.id : String(round);
  return (
    <Table
      label={`${stage.name} cross-table`}
      columns={[
        { label: '#', title: 'Row', className: 'rank' },
        'Player',
        ...columns.map(({ title }, index) => ({ label: index + 1, title, className: 'cross' })),
        numeric('Pts', 'Points'),
      ]}
    >
      {rows.map((row, index) => {
        const cells = groupBy(row.results, keyOf);
        return (
          <tr key={row.player.id}>
            <td className="rank">{byOpponent ? index + 1 : row.rank}</td>
            <NameCell league={league} player={row.player} />
            {columns.map(({ key }) => (
              <td key={key} className="cross" data-self={key === row.player.id}>
                {cells.get(key)?.map((result) => (
                  <ResultMark key={result.round} result={result} naming={!byOpponent} />
                ))}
              </td>
            ))}
            <td className="num key">{pointsText(row.points)}</td>
          </tr>
        );
      })}
    </Table>
  );
}
