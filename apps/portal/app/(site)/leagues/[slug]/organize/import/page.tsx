import type { ReactNode } from 'react';
import { ImportTabs } from '@/imports/import-tabs';
import { loadOrganizedLeague } from '@/league/load';
import { RecordImport } from '@/imports/record-import';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Import a game record');

export default async function RecordImportPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  return (
    <>
      <PageHead
        title="Import a game record"
        deck="A game played on paper or by mail is refereed throw by throw, and takes its place in the ratings on the day it was played."
      />
      <div className="measure stack">
        <ImportTabs slug={league.slug} current="" />
        <RecordImport leagueId={league.id} />
      </div>
    </>
  );
}
