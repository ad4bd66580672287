import type { ReactNode } from 'react';
import { GridsImport } from '@/imports/grids-import';
import { ImportTabs } from '@/imports/import-tabs';
import { loadOrganizedLeague } from '@/league/load';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Import many games');

export default async function GridsImportPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  return (
    <>
      <PageHead
        title="Import many games"
        deck="Up to 100 grids at once: pasted, as files, or as the sheets of a workbook."
      />
      <div className="measure stack">
        <ImportTabs slug={league.slug} current="/grids" />
        <GridsImport league={league} />
      </div>
    </>
  );
}
