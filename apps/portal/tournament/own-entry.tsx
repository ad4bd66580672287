import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useMutation } from '@/api/use-mutation';
import {
  SignUpCheckInMutation,
  type SignUpEntryFragment,
  SignUpJoinMutation,
  SignUpLeaveMutation,
  type SignUpListFragment,
} from '@/generated/graphql';
import { PushOffer } from '@/notifications/push-offer';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { ErrorList } from '@/ui/forms/form';
import { ordinal } from '@/ui/format';
import { Notice } from '@/ui/page';
import { Time } from '@/ui/time';
import type { Phase } from './phase';
import { takeWish } from './wanted-place';

interface OwnEntryProps {
  seasonId: string;
  playerId: string;
  signUp: SignUpListFragment;
  phase: Phase;
  entry: SignUpEntryFragment | null;
}

function standing({ waitingPosition, checkedIn }: SignUpEntryFragment): string {
  if (waitingPosition === null)
    return checkedIn ? 'You are checked in, and have a place.' : 'You have a place.';
  const turn = `You are ${checkedIn ? 'checked in, and ' : ''}${ordinal(waitingPosition)} on the waiting list.`;
  return `${turn} You will be told if a place comes free.`;
}

/** A player's own place, until the draw. */
export function OwnEntry({ seasonId, playerId, signUp, phase, entry }: OwnEntryProps): ReactNode {
  const input = { seasonId, playerId };
  const { run, errors } = useMutation(SignUpJoinMutation);
  const join = useEffectEvent(() => void run(input));
  useEffect(() => {
    if (phase.status === 'OPEN' && takeWish('place', seasonId)) join();
  }, [phase.status, seasonId]);

  if (!entry) {
    if (phase.status === 'CLOSED')
      return <Notice>Sign-up has closed. An organizer can still add you.</Notice>;
    if (phase.status === 'SCHEDULED')
      return <Notice>Sign-up opens on {signUp.opensAt && <Time at={signUp.opensAt} />}.</Notice>;
    return (
      <div className="row">
        <ActionButton mutation={SignUpJoinMutation} input={input} look="primary">
          {signUp.placedCount >= (signUp.cap ?? Infinity) ? 'Join the waiting list' : 'Sign up'}
        </ActionButton>
        <ErrorList errors={errors} />
      </div>
    );
  }

  const mustCheckIn = phase.checkingIn && !entry.checkedIn;
  return (
    <div className="stack">
      <Notice tone={mustCheckIn || entry.waitingPosition ? undefined : 'good'}>
        <strong>{standing(entry)}</strong>{' '}
        {mustCheckIn && 'Check in now: the draw takes only those who have.'}
        {!phase.checkingIn && signUp.checkInOpensAt && (
          <>
            Check in here from <Time at={signUp.checkInOpensAt} />.
          </>
        )}
      </Notice>
      <div className="row">
        {mustCheckIn && (
          <ActionButton mutation={SignUpCheckInMutation} input={input} look="primary">
            Check in
          </ActionButton>
        )}
        <ConfirmButton
          mutation={SignUpLeaveMutation}
          input={input}
          title="Leave the list?"
          description="Whoever is next moves up. If you sign up again, you go to the end."
          confirm="Leave the list"
        >
          I cannot play
        </ConfirmButton>
      </div>
      <PushOffer>Be told when your place changes, and when the draw is made</PushOffer>
    </div>
  );
}
