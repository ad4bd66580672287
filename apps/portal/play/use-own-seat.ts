import type { UserError } from '@/api/operation';
import { useLive } from '@/api/use-live';
import { useMutation } from '@/api/use-mutation';
import { useOptimisticValue } from '@/api/use-optimistic-value';
import {
  OfferAcceptMutation,
  OfferDeclineMutation,
  OfferOwnSubscription,
  type OfferFragment,
} from '@/generated/graphql';

export interface OwnSeat {
  /** True from the moment of the tap. */
  joined: boolean;
  canJoin: boolean;
  take(): void;
  giveUp(): void;
  errors: UserError[];
}

/** The viewer's seat in a game that has yet to start. It may be confirmed or refused just after the start. */
export function useOwnSeat(rendered: OfferFragment): OwnSeat {
  const { id: offerId, opponent } = rendered;
  const player = rendered.league.viewerPlayer;
  const { viewerHasJoined } = useLive(
    OfferOwnSubscription,
    player && rendered.status === 'OPEN' ? { offerId } : null,
    rendered as { viewerHasJoined: boolean },
    (pushed) => pushed.offerSeatUpdated,
  );
  const [joined, tap] = useOptimisticValue(viewerHasJoined);
  const taking = useMutation(OfferAcceptMutation);
  const givingUp = useMutation(OfferDeclineMutation);
  return {
    joined,
    canJoin: player !== null && !joined && (!opponent || opponent.id === player.id),
    take: () => tap(true, () => taking.run({ offerId })),
    giveUp: () => tap(false, () => givingUp.run({ offerId })),
    errors: joined ? givingUp.errors : taking.errors,
  };
}
