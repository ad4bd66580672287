import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { OwnFixturesLiveSubscription } from '@/generated/graphql';
import { ReportPanel } from '@/scoring/report-panel';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';

/** Whom the viewer plays now, where, and the way to play or report it. */
export function OwnFixtures({
  leagueId,
  stageId,
  playerId,
}: Record<'leagueId' | 'stageId' | 'playerId', string>): ReactNode {
  const matches =
    usePushed(OwnFixturesLiveSubscription, { leagueId })?.movesUpdated?.matchesInPlay.nodes ?? [];
  return matches.map(({ id, fixture, seats, playerCount, selfReport }) => {
    if (fixture?.stage.id !== stageId) return null;
    const opponent = playerCount === 2 && seats.nodes.find(({ player }) => player.id !== playerId)?.player;
    const series =
      fixture.bestOf > 1 &&
      `best of ${fixture.bestOf}, ${fixture.sides.map(({ score }) => score ?? 0).join('–')} so far`;
    return (
      <Section
        key={id}
        title={
          <>
            {opponent ? (
              <>
                You play <bdi>{opponent.name}</bdi>
              </>
            ) : (
              'Your game is on'
            )}
            {fixture.table && ` at table ${fixture.table}`}
          </>
        }
        aside={[fixture.name, series].filter(Boolean).join(', ')}
      >
        {selfReport ? (
          <ReportPanel matchId={id} playerId={playerId} />
        ) : (
          <div className="row">
            <Link className="button primary" href={`/matches/${id}`}>
              Go to the board
            </Link>
          </div>
        )}
      </Section>
    );
  });
}
