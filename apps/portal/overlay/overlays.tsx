'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  OverlayMatchLiveSubscription,
  OverlayStageLiveSubscription,
  type OverlayMatchFragment,
  type OverlayStageFragment,
} from '@/generated/graphql';
import { ScoreBug } from './score-bug';

/** How long a result stays up when another match is waiting to be shown. */
const RESULT_MS = 8000;

interface MatchOverlayProps {
  id: string | null;
  rendered?: OverlayMatchFragment | null;
  /** `top`, or else it is at the bottom. */
  at: string | undefined;
}

export function MatchOverlay({ id, rendered = null, at }: MatchOverlayProps): ReactNode {
  const match = useLive(
    OverlayMatchLiveSubscription,
    id ? { id } : null,
    rendered,
    (pushed) => pushed.matchUpdated,
  );
  return (
    <main className="overlay" data-top={at === 'top'}>
      {match && <ScoreBug match={match} />}
    </main>
  );
}

/** The matches to choose from: those whose players have met, or if there are none, those that wait for them. */
function candidatesIn({ fixtures }: OverlayStageFragment, table: number | null): string[] {
  const open = fixtures.nodes.flatMap((each) =>
    each.status === 'PLAYING' && each.match && (table ?? each.table) === each.table ? each.match : [],
  );
  const begun = open.filter(({ wait }) => wait?.kind !== 'READY');
  return (begun.length > 0 ? begun : open).map(({ id }) => id);
}

interface StageOverlayProps {
  rendered: OverlayStageFragment;
  table: number | null;
  at: string | undefined;
}

/** Stays with a match to its end, and then goes on to the next. */
export function StageOverlay({ rendered, table, at }: StageOverlayProps): ReactNode {
  const stage = useLive(
    OverlayStageLiveSubscription,
    { id: rendered.id },
    rendered,
    (pushed) => pushed.stageUpdated,
  );
  const candidates = candidatesIn(stage, table);
  const [shownId, show] = useState(candidates[0] ?? null);
  const nextId = shownId && candidates.includes(shownId) ? undefined : candidates[0];
  useEffect(() => {
    if (!nextId) return;
    const timer = setTimeout(() => show(nextId), shownId ? RESULT_MS : 0);
    return () => clearTimeout(timer);
  }, [nextId, shownId]);
  return <MatchOverlay id={shownId} at={at} />;
}
