import { useLinkToken } from '@/api/link-token';
import { useEffect, type ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { choiceName } from '@/ui/hand';
import { Notice } from '@/ui/page';
import { forgetSealed, sendThrow, useOutgoingThrow } from './outbox';

interface OwnThrow {
  /** The viewer's throw in the open round, from the moment it is made. */
  choice: string | null;
  send(choice: string): void;
  /** Says whether it is sealed, on its way or refused. */
  receipt: ReactNode;
}

export function useOwnThrow(match: MatchFragment, prompt: ReactNode): OwnThrow {
  const round = match.closedRoundCount + 1;
  const sealed = match.viewerSeat?.sealedThrow;
  const link = useLinkToken();
  const outgoing = useOutgoingThrow(match.id, link);
  const local = outgoing?.round === round && outgoing.state !== 'refused' ? outgoing : undefined;
  const choice = local?.choice ?? sealed?.choice ?? null;

  // A new commitment may be a throw made on another device.
  useEffect(() => forgetSealed(match.id, sealed?.commitment), [match.id, sealed?.commitment]);

  function status(): ReactNode {
    if (!choice && sealed)
      return 'Your throw is sealed, and this page does not show it. You can change it until the round closes.';
    if (!choice) return prompt;
    const name = <strong>{choiceName(choice)}</strong>;
    if (local?.state === 'sending') return <>Sealing {name}…</>;
    if (local?.state === 'retrying' && local.refusal)
      return (
        <>
          {name} is not sealed yet, and this page will keep trying. {local.refusal}
        </>
      );
    if (local?.state === 'retrying')
      return <>{name} is not sealed yet. It will be sent as soon as you are back online.</>;
    return <>Sealed: {name}. You can change it until the round closes.</>;
  }

  return {
    choice,
    send(next) {
      // Sent again, it could come after the round that it closed, and be refused.
      if (next !== choice) sendThrow(match.id, round, next, link);
    },
    receipt: (
      <>
        <p className="receipt" role="status">
          {status()}
        </p>
        {outgoing?.state === 'refused' && outgoing.round >= round - 1 && (
          <Notice tone="bad">
            Your {choiceName(outgoing.choice)} for round {outgoing.round} was not counted. {outgoing.refusal}
          </Notice>
        )}
      </>
    ),
  };
}
