import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { MatchStoryQuery } from '@/generated/graphql';
import { LeagueBar } from '@/league/league-bar';
import { loadLeague } from '@/league/load';
import { matchName, report } from '@/match/wording';
import { previewOf } from '@/share/preview';
import { ShareButton } from '@/share/share-button';
import { accountOf, betrayalText } from '@/story/account';
import { CampsPicture } from '@/story/camps-picture';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { describePage, indexedIfPublic } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';

export async function generateMetadata({ params }: RouteProps<'id'>): Promise<Metadata> {
  const match = found((await query(MatchStoryQuery, await params)).match);
  return {
    ...describePage(
      `The story of ${matchName(match)}`,
      report(match),
      await previewOf(match.league.slug, 'match', match.id),
    ),
    ...indexedIfPublic(await loadLeague(match.league.slug)),
  };
}

export default async function StoryPage({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const match = found((await query(MatchStoryQuery, await params)).match);
  const { story, talk } = match;
  const board = <Link href={`/matches/${match.id}`}>Back to the board</Link>;
  const untold = talk ? talk.betrayals.totalCount - talk.betrayals.nodes.length : 0;
  return (
    <>
      <LeagueBar slug={match.league.slug} />
      <PageHead kicker="The story of the game" title={<bdi>{matchName(match)}</bdi>} deck={report(match)}>
        {story && <ShareButton />}
      </PageHead>
      {story ? (
        <>
          <p className="prose">{accountOf(story, match.winner?.name).join(' ')}</p>
          <Section title="The camps, round by round" aside={board}>
            <CampsPicture matchId={match.id} story={story} />
            <p className="small soft">
              Ribbons show who moved to which camp.{match.winner && ' A star marks the winner’s.'}
              {story.turningPoint && ' The turning point is ringed.'}
            </p>
          </Section>
          {talk?.published && (
            <Section title="Betrayals" aside={untold > 0 && `And ${untold} more, in the replay`}>
              {talk.betrayals.totalCount === 0 && <p className="soft">Nobody broke a pledge.</p>}
              <ul className="list">
                {talk.betrayals.nodes.map((betrayal, index) => (
                  <li key={index}>{betrayalText(betrayal)}</li>
                ))}
              </ul>
            </Section>
          )}
        </>
      ) : (
        <Empty title="There is no story to tell">A Diplomatic game has one when it is over. {board}.</Empty>
      )}
    </>
  );
}
