import type { ReactNode } from 'react';
import { loadOrganizedLeague } from '@/league/load';
import { RosterImport } from '@/imports/roster-import';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Import a roster');

export default async function RosterImportPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  return (
    <>
      <PageHead
        title="Import a roster"
        deck="Names, and addresses if you have them, straight from a spreadsheet. Whoever is already in the league is skipped."
      />
      <div className="measure">
        <RosterImport league={league} />
      </div>
    </>
  );
}
