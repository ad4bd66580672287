'use client';

import type { ReactNode } from 'react';
import { useRefresh } from '@/api/use-refresh';
import { useSubscription } from '@/api/use-subscription';
import { LeagueChangedSubscription } from '@/generated/graphql';

const GAP_MS = 2000;

function Listener({ slug, onChange }: { slug: string; onChange(): void }): null {
  useSubscription(LeagueChangedSubscription, { slug }, onChange);
  return null;
}

/** Renders the page again whenever a league changes. The first message covers the time since the page was made. */
export function Live({ slug }: { slug: string | string[] }): ReactNode {
  const refresh = useRefresh();
  return [slug].flat().map((each) => <Listener key={each} slug={each} onChange={() => refresh(GAP_MS)} />);
}
