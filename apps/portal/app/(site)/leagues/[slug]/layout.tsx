import { loadLeague } from '@/league/load';
import { indexedIfPublic } from '@/ui/metadata';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LeagueBar } from '@/league/league-bar';
import { ScoreKeeping } from '@/scoring/score-fixture';

interface Props {
  params: Promise<{ slug: string }>;
  children: ReactNode;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return indexedIfPublic(await loadLeague((await params).slug));
}

export default async function LeagueLayout({ params, children }: Props): Promise<ReactNode> {
  const { slug } = await params;
  const { viewerCanKeepScore, archivedAt } = await loadLeague(slug);
  return (
    <>
      <LeagueBar slug={slug} />
      <ScoreKeeping allowed={viewerCanKeepScore && !archivedAt}>{children}</ScoreKeeping>
    </>
  );
}
