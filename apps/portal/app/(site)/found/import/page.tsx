import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ImportLeague } from '@/account/import-league';
import { query } from '@/api/server';
import { MayFoundQuery } from '@/generated/graphql';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Bring a league here');

export default async function ImportLeaguePage(): Promise<ReactNode> {
  const { viewer } = await query(MayFoundQuery, {});
  if (!viewer || viewer.isWalkIn) redirect('/sign-up?next=/found/import');
  if (!viewer.mayFoundLeagues) redirect('/found');
  return <ImportLeague />;
}
