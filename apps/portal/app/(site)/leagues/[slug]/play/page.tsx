import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { FindPlayersQuery } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { StartForm } from '@/play/start-form';
import type { RouteProps } from '@/ui/address';
import { Empty, PageHead } from '@/ui/page';

export const generateMetadata = leagueMetadata('Play', 'Start a match.');

export default async function PlayPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  const { players } = found((await query(FindPlayersQuery, { slug: league.slug })).league);
  return (
    <div className="page measure">
      <PageHead title="Play a match" />
      {league.viewerIsOrganizer ? (
        <StartForm league={league} players={players} />
      ) : (
        <Empty title="Organizers start the matches">Ask one to seat you.</Empty>
      )}
    </div>
  );
}
