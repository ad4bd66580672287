import { Fragment, type ReactNode } from 'react';
import { found, query } from '@/api/server';
import { PastSeasonsQuery, type PastSeasonFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { playerPath } from '@/ui/player-link';
import { numeric, Table } from '@/ui/table';

export async function loadPastSeasons(slug: string): Promise<PastSeasonFragment[]> {
  return found((await query(PastSeasonsQuery, { slug })).league).pastSeasons.nodes;
}

interface Props {
  slug: string;
  seasons: PastSeasonFragment[];
  action?(season: PastSeasonFragment): ReactNode;
}

export function PastSeasons({ slug, seasons, action }: Props): ReactNode {
  return (
    <Table
      label="Past champions"
      columns={['Year', 'Season', 'Champion', ...(action ? [numeric('Change')] : [])]}
    >
      {seasons.map((season) => (
        <tr key={season.id}>
          <td className="soft">{season.year}</td>
          <td>
            <bdi>{season.name}</bdi>
          </td>
          <th scope="row">
            {season.champions.map(({ id, name }, index) => (
              <Fragment key={index}>
                {index > 0 && ', '}
                <Link href={playerPath(slug, id)}>
                  <bdi>{name}</bdi>
                </Link>
              </Fragment>
            ))}
          </th>
          {action && <td className="num">{action(season)}</td>}
        </tr>
      ))}
    </Table>
  );
}
