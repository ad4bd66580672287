import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { RoundFixturesQuery, type FixtureFragment, type StageFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Pager } from '@/ui/pager';
import { FixtureLine, Window } from './fixture-line';
import { listOf } from './wording';

const BRIEF = 8;
const PAGE = 64;

interface RoundProps {
  stage: StageFragment;
  number: number;
  /** The stage's own page. Given this, only the first few fixtures are shown. */
  more?: string;
  paging?: { path: string; search: Record<string, string | undefined> };
  /** What an organizer can do to each fixture. */
  tools?(fixture: FixtureFragment): ReactNode;
}

export async function RoundFixtures({ stage, number, more, paging, tools }: RoundProps): Promise<ReactNode> {
  const variables = { id: stage.id, number, first: more ? BRIEF : PAGE, after: paging?.search.after };
  const round = (await query(RoundFixturesQuery, variables)).stage?.round;
  if (!round) return null;
  const { nodes, pageInfo, totalCount } = round.fixtures;
  return (
    <div className="stack-s">
      <p className="small soft">
        <strong>{round.name}</strong>
        {round.opensAt && (
          <>
            {' '}
            · <Window {...round} />
          </>
        )}
      </p>
      {nodes.length === 0 && <p className="soft">The draw is made when the round opens.</p>}
      <ul className="fixtures">
        {nodes.map((fixture) => (
          <li key={fixture.id}>
            <FixtureLine fixture={fixture} />
            {fixture.moved && (
              <p className="fixture-note">
                Moved to <Window {...fixture} />
              </p>
            )}
            {tools?.(fixture)}
          </li>
        ))}
      </ul>
      {round.byes.length > 0 && round.byes.length <= BRIEF && (
        <p className="small soft">Bye: {listOf(round.byes)}</p>
      )}
      {more && pageInfo.hasNextPage && <Link href={more}>All {totalCount} fixtures</Link>}
      {paging && <Pager {...paging} pageInfo={pageInfo} />}
    </div>
  );
}
