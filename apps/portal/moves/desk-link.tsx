'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { DeskCountsLiveSubscription, type DeskCountsFragment } from '@/generated/graphql';
import { waitingOnDesk } from '@/organize/waiting';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';

/** One league that the viewer organizes, while anything is on its desk. */
export function DeskLink({ rendered }: { rendered: DeskCountsFragment }): ReactNode {
  const { slug } = rendered;
  const desk = useLive(
    DeskCountsLiveSubscription,
    { slug },
    rendered,
    (pushed) => pushed.leagueUpdated.league,
  );
  const waiting = waitingOnDesk(desk);
  return (
    waiting > 0 && (
      <p className="notice">
        <Link href={`/leagues/${slug}/organize`}>
          {count(waiting, 'thing needs', 'things need')} you on the organizer’s desk of <bdi>{desk.name}</bdi>
        </Link>
      </p>
    )
  );
}
