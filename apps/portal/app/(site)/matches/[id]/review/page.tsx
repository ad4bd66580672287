import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { ChancesGraph } from '@/engine/chances-graph';
import { Remarks, slipsOf } from '@/engine/remarks';
import { MatchReviewQuery } from '@/generated/graphql';
import { LeagueBar } from '@/league/league-bar';
import { Tiles } from '@/match/tile';
import { matchName, report } from '@/match/wording';
import { previewOf } from '@/share/preview';
import { ShareButton } from '@/share/share-button';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';

export async function generateMetadata({ params }: RouteProps<'id'>): Promise<Metadata> {
  const match = found((await query(MatchReviewQuery, await params)).match);
  const picture = await previewOf(match.league.slug, 'match', match.id);
  return {
    ...describePage(`The engine’s review of ${matchName(match)}`, report(match), picture),
    robots: { index: false },
  };
}

export default async function ReviewPage({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const match = found((await query(MatchReviewQuery, await params)).match);
  const seats = match.reviewed.nodes.flatMap(({ player, analysis }) =>
    analysis ? { player, ...analysis } : [],
  );
  const [first] = seats;
  const board = <Link href={`/matches/${match.id}`}>Back to the board</Link>;
  const bluffed = seats.some(({ missedChallenges }) => missedChallenges.length > 0);
  return (
    <>
      <LeagueBar slug={match.league.slug} />
      <PageHead kicker="The engine’s review" title={<bdi>{matchName(match)}</bdi>} deck={report(match)}>
        {first && <ShareButton />}
      </PageHead>
      {first ? (
        <>
          <Section title="Winning chances" aside={board}>
            <ChancesGraph
              chances={first.chances}
              names={seats.map(({ player }) => player.name)}
              marked={[...new Set(seats.flatMap(slipsOf).map(({ round }) => round))]}
            />
            <p className="small soft">
              Each throw is judged by what could be known before the reveal, not by how it turned out.
              {bluffed &&
                ' The line counts a bluff as lost while it can be challenged, even if it never was.'}
            </p>
          </Section>
          <div className="halves">
            {seats.map((seat, at) => (
              <Section key={seat.player.id} title={<bdi>{seat.player.name}</bdi>}>
                <p>
                  <Tiles text={seat.throws.map(({ choice }) => choice).join('')} />
                </p>
                <Remarks matchId={match.id} seat={seat} opponent={seats[1 - at]} />
              </Section>
            ))}
          </div>
        </>
      ) : match.finished || match.game !== 'WORD_RPS' ? (
        <Empty title="There is no review">
          The engine reviews Word RPS matches that have throws and are not in sentences. {board}.
        </Empty>
      ) : (
        <Empty title="The match is still on">The engine says nothing until it is over. {board}.</Empty>
      )}
    </>
  );
}
