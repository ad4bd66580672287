import { loadLeague } from '@/league/load';
import { indexedIfPublic } from '@/ui/metadata';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LeagueBar } from '@/league/league-bar';

interface Props {
  params: Promise<{ slug: string }>;
  children: ReactNode;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return indexedIfPublic(await loadLeague((await params).slug));
}

export default async function LeagueLayout({ params, children }: Props): Promise<ReactNode> {
  const { slug } = await params;
  return (
    <>
      <LeagueBar slug={slug} />
      {children}
    </>
  );
}
