import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { RoundLiveSubscription, type FixtureFragment, type RoundFixturesFragment } from '@/generated/graphql';
import { ScoreFixture } from '@/scoring/score-fixture';
import { Link } from '@/ui/link';
import { Pager } from '@/ui/pager';
import { FixtureLine, lengthText, Window } from './fixture-line';
import { BRIEF, pageOf } from './round-extent';
import { listOf } from './wording';

interface RoundProps {
  stageId: string;
  number: number;
  /** What `loadRound` gave. If `number` moves on, the subscription brings the new round. */
  rendered: RoundFixturesFragment | null;
  /** The stage's own page. Given this, only the first few fixtures are shown. */
  more?: string;
  paging?: { path: string; search: Record<string, string | undefined> };
  /** What an organizer can do to each fixture. */
  tools?(fixture: FixtureFragment): ReactNode;
}

function FixtureNote({ fixture, roundName }: { fixture: FixtureFragment; roundName: string }): ReactNode {
  const { name, status, table, awaitsTable, sides, bestOf } = fixture;
  const notes = [
    name !== roundName && sides.length > 0 && name,
    lengthText(fixture),
    status === 'PLAYING' && bestOf > 1 && `${sides.map(({ score }) => score ?? 0).join('–')} so far`,
    status === 'PLAYING' && table && `Table ${table}`,
    awaitsTable && 'Waiting for a table',
  ].filter(Boolean);
  return notes.length > 0 && <p className="fixture-note">{notes.join(' · ')}</p>;
}

export function RoundFixtures({ stageId, number, rendered, more, paging, tools }: RoundProps): ReactNode {
  const variables = { id: stageId, number, ...pageOf(paging?.search ?? 'brief') };
  const round = useLive(RoundLiveSubscription, variables, rendered, ({ stageUpdated }) => stageUpdated.round);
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
            <FixtureNote fixture={fixture} roundName={round.name} />
            {fixture.moved && (
              <p className="fixture-note">
                Moved to <Window {...fixture} />
              </p>
            )}
            {fixture.held && <p className="fixture-note">Held until its players have joined</p>}
            <ScoreFixture fixture={fixture} />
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
