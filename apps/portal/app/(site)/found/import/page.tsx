import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ImportLeague } from '@/account/import-league';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Bring a league here');

export default async function ImportLeaguePage(): Promise<ReactNode> {
  const { viewer } = await query(ViewerQuery, {});
  if (!viewer || viewer.isWalkIn) redirect('/sign-up?next=/found/import');
  return <ImportLeague />;
}
