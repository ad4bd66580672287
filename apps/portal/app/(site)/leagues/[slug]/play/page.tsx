import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { signedIn } from '@/account/load';
import { found, query } from '@/api/server';
import { FindPlayersQuery, PlayerPageQuery, ViewerQuery } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { OfferForm } from '@/play/offer-form';
import { OpenOffers } from '@/play/open-offers';
import { StartForm } from '@/play/start-form';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { gameOfSlug } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty, PageHead, Tabs } from '@/ui/page';

export const generateMetadata = leagueMetadata('Play', 'Offer a friendly, or open a game to the league.');

const WAYS = {
  friendly: { label: 'A friendly', deck: 'Pick an opponent. Play begins when they accept.' },
  open: { label: 'An open game', deck: 'Anyone in the league can take a seat, by link or QR code.' },
  seat: { label: 'Seat the players', deck: 'As an organizer, you can start a match for anyone, at once.' },
};

export default async function PlayPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  if (league.isPractice) redirect('/practice');
  if (league.archivedAt) redirect(`/leagues/${league.slug}`);
  const { slug, viewerPlayer, viewerIsOrganizer } = league;
  const path = `/leagues/${slug}/play`;
  await signedIn((await query(ViewerQuery, {})).viewer);

  const search = await readSearch(props);
  const allowed = {
    friendly: viewerPlayer,
    open: viewerPlayer ?? viewerIsOrganizer,
    seat: viewerIsOrganizer,
  };
  const ways = (['friendly', 'open', 'seat'] as const).filter((each) => allowed[each]);
  const way = ways.find((each) => each === search.way) ?? ways[0];
  if (!way) {
    return (
      <>
        <PageHead title="Play a match" />
        <Empty title="Only the league’s players can play here">
          <Link href="/join">Join with its invite code</Link>, or{' '}
          <Link href="/found">found your own league</Link>.
        </Empty>
      </>
    );
  }

  const { players } = found((await query(FindPlayersQuery, { slug })).league);
  const named = search.opponent ? (await query(PlayerPageQuery, { id: search.opponent })).player : null;
  return (
    <>
      <div className="stack measure">
        <PageHead title="Play a match" deck={WAYS[way].deck} />
        <Tabs
          label="Way to play"
          tabs={ways.map((each) => ({
            href: withSearch(path, { way: each }),
            label: WAYS[each].label,
            current: each === way,
          }))}
        />
        {way === 'friendly' && (
          <OfferForm
            league={league}
            opponents={players}
            opponent={named ?? undefined}
            game={gameOfSlug(search.game)}
          />
        )}
        {way === 'open' && <OfferForm league={league} />}
        {way === 'seat' && <StartForm league={league} players={players} />}
      </div>
      <OpenOffers slug={slug} />
    </>
  );
}
