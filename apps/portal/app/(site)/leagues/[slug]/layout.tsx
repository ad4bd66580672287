import type { ReactNode } from 'react';
import { LeagueBar } from '@/league/league-bar';
import { Live } from '@/league/live';

interface Props {
  params: Promise<{ slug: string }>;
  children: ReactNode;
}

export default async function LeagueLayout({ params, children }: Props): Promise<ReactNode> {
  const { slug } = await params;
  return (
    <>
      <LeagueBar slug={slug} />
      <Live slug={slug} />
      {children}
    </>
  );
}
