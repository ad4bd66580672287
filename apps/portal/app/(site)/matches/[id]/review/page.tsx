import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { ChancesGraph } from '@/engine/chances-graph';
import { Remarks } from '@/engine/remarks';
import { MatchReviewQuery } from '@/generated/graphql';
import { LeagueBar } from '@/league/league-bar';
import { matchName } from '@/match/wording';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';

export const metadata = privatePage('The engine’s review');

export default async function ReviewPage({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const match = found((await query(MatchReviewQuery, await params)).match);
  const seats = match.reviewed.nodes.flatMap(({ player, analysis }) =>
    analysis ? { player, ...analysis } : [],
  );
  const board = <Link href={`/matches/${match.id}`}>Back to the board</Link>;
  return (
    <>
      <LeagueBar slug={match.league.slug} />
      <PageHead
        kicker="The engine’s review"
        title={<bdi>{matchName(match)}</bdi>}
        deck={
          seats[0] &&
          'Each throw is judged by what could be known before the reveal, not by how it turned out.'
        }
      />
      {seats[0] ? (
        <>
          <Section title="Winning chances" aside={board}>
            <ChancesGraph chances={seats[0].chances} names={seats.map(({ player }) => player.name)} />
          </Section>
          <div className="halves">
            {seats.map(({ player, throws, missedChallenges }) => (
              <Section key={player.id} title={<bdi>{player.name}</bdi>}>
                <Remarks matchId={match.id} throws={throws} missedChallenges={missedChallenges} />
              </Section>
            ))}
          </div>
        </>
      ) : (
        <Empty title="There is no review">
          One comes when a Word RPS match with throws is over, unless it was in sentences. {board}.
        </Empty>
      )}
    </>
  );
}
