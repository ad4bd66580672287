import type { ReactNode } from 'react';
import { PastSeasonDeleteMutation } from '@/generated/graphql';
import { PastSeasonForm } from '@/imports/past-season-form';
import { loadPastSeasons, PastSeasons } from '@/imports/past-seasons';
import { loadPickable } from '@/organize/load';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { ImportTabs } from '@/imports/import-tabs';
import { loadOrganizedLeague } from '@/league/load';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Past champions');

export default async function ChampionsPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  const [seasons, pickable] = await Promise.all([loadPastSeasons(league.slug), loadPickable(league.slug)]);
  return (
    <>
      <PageHead
        title="Past champions"
        deck="Seasons from before this site go on the roll of honour, under Seasons."
      />
      <div className="measure stack">
        <ImportTabs slug={league.slug} current="/champions" />
        <PastSeasonForm key={seasons.length} league={league} pickable={pickable} />
        {seasons.length > 0 && (
          <PastSeasons
            slug={league.slug}
            seasons={seasons}
            action={({ id, name, year }) => (
              <ConfirmButton
                mutation={PastSeasonDeleteMutation}
                input={{ pastSeasonId: id }}
                title={`Delete ${name}, ${year}?`}
                description="It leaves the roll of honour. You can add it again."
                confirm="Delete it"
              >
                Delete
              </ConfirmButton>
            )}
          />
        )}
      </div>
    </>
  );
}
