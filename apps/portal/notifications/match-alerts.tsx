import type { ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { PushOffer } from './push-offer';
import { usePresence } from './use-presence';

/** With rounds this long, nobody stays at the board. */
const LONG_ROUND_SECONDS = 3600;

/** A board's part in notifications: it keeps them quiet while it is looked at, and offers push to one who must wait. */
export function MatchAlerts({ match }: { match: MatchFragment }): ReactNode {
  const { viewerSeat: own, timing } = match;
  usePresence(match.id, own !== null);
  const slow = Boolean(timing?.dailyAt) || (timing?.secondsPerThrow ?? 0) >= LONG_ROUND_SECONDS;
  return slow && own?.sealedThrow && <PushOffer>Be told when it is your move again</PushOffer>;
}
