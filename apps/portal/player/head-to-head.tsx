import type { ReactNode } from 'react';
import type { PlayerStyleQuery } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { numeric, Table } from '@/ui/table';

interface HeadToHeadProps {
  records: NonNullable<PlayerStyleQuery['player']>['headToHead']['nodes'];
  /** The page that compares the player with an opponent. */
  comparison(opponentId: string): string;
}

export function HeadToHead({ records, comparison }: HeadToHeadProps): ReactNode {
  if (records.length === 0) return null;
  return (
    <Table
      label="Record against each opponent, in games for two"
      columns={['Against', numeric('W', 'Won'), numeric('D', 'Drawn'), numeric('L', 'Lost')]}
    >
      {records.map(({ opponent, wins, draws, losses }) => (
        <tr key={opponent.id}>
          <th scope="row">
            <Link href={comparison(opponent.id)}>
              <bdi>{opponent.name}</bdi>
            </Link>
          </th>
          <td className="num key">{wins}</td>
          <td className="num">{draws}</td>
          <td className="num">{losses}</td>
        </tr>
      ))}
    </Table>
  );
}
