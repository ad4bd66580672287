import { GAMES } from '@/ui/games';
import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { query, siteUrl } from '@/api/server';
import { InvitingLeagueQuery, MatchPageQuery, ThrowLinkQuery } from '@/generated/graphql';
import { DeadMailLink } from '@/mail/dead-link';
import { LinkBoard } from '@/mail/link-board';
import { gridOf } from '@/match/grid-tools';
import { MatchView } from '@/match/match-view';
import { tabTitle } from '@/match/wording';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

/** The link's match, as its player sees it. Null if the link does not work. */
async function loadLinked(props: RouteProps<'token'>): Promise<MatchPageQuery | null> {
  const { token } = await props.params;
  // Anything else would not go into a header.
  if (!/^[\w-]{1,100}$/.test(token)) return null;
  const { throwLink } = await query(ThrowLinkQuery, { token }, token);
  const rows = gridOf(await readSearch(props));
  return throwLink && query(MatchPageQuery, { id: throwLink.match.id, ...rows }, token);
}

export async function generateMetadata(props: RouteProps<'token'>): Promise<Metadata> {
  const match = (await loadLinked(props))?.match;
  return privatePage(match ? tabTitle(match) : 'Your match');
}

export default async function ThrowPage(props: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await props.params;
  const page = await loadLinked(props);
  if (!page?.match) return <DeadMailLink />;
  const { talk, ...match } = page.match;
  // Signed in as its player, they have no need of the link, and the match's own page gives them more.
  if ((await query(ThrowLinkQuery, { token })).throwLink?.player.isViewer) redirect(`/matches/${match.id}`);
  const { league } = await query(InvitingLeagueQuery, { slug: match.league.slug });
  return (
    <LinkBoard key={token} token={token} outsider={league === null}>
      <p className="small soft">
        {GAMES[match.game].name} in <bdi>{match.league.name}</bdi>. You are playing as{' '}
        <strong>
          <bdi>{match.viewerSeat?.player.name}</bdi>
        </strong>
        . Keep this link to yourself.
        {talk && !match.finished && ' To join a team or talk, you need an account.'}
      </p>
      <MatchView
        match={match}
        talk={talk}
        site={await siteUrl()}
        search={await readSearch(props)}
        verification={page.matchVerification}
      />
    </LinkBoard>
  );
}
