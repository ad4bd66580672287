import type { ReactNode } from 'react';
import { ResultsImport } from '@/imports/results-import';
import { ImportTabs } from '@/imports/import-tabs';
import { loadOrganizedLeague } from '@/league/load';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Import past results');

export default async function ResultsImportPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  return (
    <>
      <PageHead
        title="Import past results"
        deck="Years of matches from a spreadsheet, with no throws needed. Each is rated as of its date, and nothing counts twice."
      />
      <div className="measure stack">
        <ImportTabs slug={league.slug} current="/results" />
        <ResultsImport league={league} />
      </div>
    </>
  );
}
