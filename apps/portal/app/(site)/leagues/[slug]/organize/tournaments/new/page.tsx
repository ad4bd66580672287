import type { ReactNode } from 'react';
import { loadOrganizedLeague } from '@/league/load';
import { TournamentForm } from '@/tournament/tournament-form';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Run a tournament');

export default async function NewTournament({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const { id, slug } = await loadOrganizedLeague((await params).slug);
  return (
    <>
      <PageHead
        title="Run a tournament"
        deck="You get a link and a QR code to sign up by. Any season goes on as it is."
      />
      <TournamentForm leagueId={id} slug={slug} />
    </>
  );
}
