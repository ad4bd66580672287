'use client';

import { useRefresh } from '@/api/use-refresh';
import { useSubscription } from '@/api/use-subscription';
import { LeagueChangedSubscription } from '@/generated/graphql';

const GAP_MS = 2000;

/** Renders the page again whenever the league changes. Its first message covers the time since the page was made. */
export function Live({ slug }: { slug: string }): null {
  const refresh = useRefresh();
  useSubscription(LeagueChangedSubscription, { slug }, () => refresh(GAP_MS));
  return null;
}
