import type { ReactNode } from 'react';
import { LeagueBar } from '@/league/league-bar';

interface Props {
  params: Promise<{ slug: string }>;
  children: ReactNode;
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
