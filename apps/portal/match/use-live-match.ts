import { useState } from 'react';
import { useRefresh } from '@/api/use-refresh';
import { useSubscription } from '@/api/use-subscription';
import { MatchUpdatedSubscription, type MatchFragment, type MatchPulseFragment } from '@/generated/graphql';

/** Above this, not every throw is worth a fresh page for everyone who is watching. */
const SMALL_FIELD = 12;
const GAP_MS_PER_PLAYER = 100;

function phase({ status, closedRoundCount, pausedUntil, wait }: MatchPulseFragment): string {
  return [status, closedRoundCount, pausedUntil, wait?.kind, wait?.deadline].join();
}

/** Keeps the page current: at once when the match moves on, and within a round as often as its size allows. */
export function useLiveMatch(match: MatchFragment): MatchFragment {
  const refresh = useRefresh();
  const [pulse, setPulse] = useState<MatchPulseFragment>();

  useSubscription(MatchUpdatedSubscription, { matchId: match.id }, ({ matchUpdated }) => {
    setPulse(matchUpdated);
    if (phase(matchUpdated) !== phase(match)) refresh(0);
    else if (pulse || matchUpdated.wait?.actedCount !== match.wait?.actedCount) {
      refresh(match.playerCount <= SMALL_FIELD ? 0 : match.playerCount * GAP_MS_PER_PLAYER);
    }
  });

  return pulse && phase(pulse) === phase(match) ? { ...match, wait: pulse.wait } : match;
}
