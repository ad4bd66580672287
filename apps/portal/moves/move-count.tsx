'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { MoveCountLiveSubscription, type MoveCountFragment } from '@/generated/graphql';

/** How many matches and friendlies are waiting for the viewer. */
export function MoveCount({ rendered }: { rendered: MoveCountFragment }): ReactNode {
  const { moves, offers } = useLive(
    MoveCountLiveSubscription,
    {},
    rendered,
    (pushed, shown) => pushed.movesUpdated ?? shown,
  );
  const total = moves.totalCount + offers.nodes.filter(({ opponent }) => opponent?.isViewer).length;
  return total > 0 && <span className="count">{total > 99 ? '99+' : total}</span>;
}
