import type { ReactNode } from 'react';
import { loadOrganizedSeason } from '@/organize/load';
import { nextMonday } from '@/season/days';
import { loadCandidates } from '@/set-up/load';
import { StageForm } from '@/set-up/stage-form';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Add a stage');

export default async function NewStage({ params }: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadOrganizedSeason(await params);
  const candidates = await loadCandidates(season.league.slug);
  return (
    <>
      <PageHead kicker={<bdi>{season.name}</bdi>} title="Add a stage" />
      <StageForm
        season={season}
        candidates={candidates}
        entrants={candidates.filter(({ kind }) => kind !== 'BOT')}
        startDate={nextMonday(season.league.timeZone)}
      />
    </>
  );
}
