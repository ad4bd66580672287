import type { ReactNode } from 'react';
import type { PlayerStyleQuery } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Table } from '@/ui/page';

interface HeadToHeadProps {
  records: NonNullable<PlayerStyleQuery['player']>['headToHead']['nodes'];
  /** The page that compares the player with an opponent. */
  comparison(opponentId: string): string;
}

export function HeadToHead({ records, comparison }: HeadToHeadProps): ReactNode {
  if (records.length === 0) return null;
  return (
    <Table label="Record against each opponent, in games for two">
      <thead>
        <tr>
          <th scope="col">Against</th>
          {['Won', 'Drawn', 'Lost'].map((label) => (
            <th key={label} scope="col" className="num">
              <abbr title={label}>{label[0]}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.map(({ opponent, wins, draws, losses }) => (
          <tr key={opponent.id}>
            <th scope="row">
              <Link href={comparison(opponent.id)} scroll={false}>
                <bdi>{opponent.name}</bdi>
              </Link>
            </th>
            <td className="num key">{wins}</td>
            <td className="num">{draws}</td>
            <td className="num">{losses}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
