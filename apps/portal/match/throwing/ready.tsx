import { useMutation } from '@/api/use-mutation';
import { useOptimisticValue } from '@/api/use-optimistic-value';
import { PushOffer } from '@/notifications/push-offer';
import { ErrorList } from '@/ui/forms/form';
import type { ReactNode } from 'react';
import {
  MatchReadyMutation,
  MatchUnreadyMutation,
  type MatchFragment,
  type MeetingFragment,
  type SeatFragment,
} from '@/generated/graphql';
import { Badge } from '@/ui/page';
import { Countdown, Time, useHydrated, useNow } from '@/ui/time';

interface MeetingProps {
  meeting: MeetingFragment;
  ownId: string | undefined;
}

function MissedStart({ meeting: { missedFirstThrow }, ownId }: MeetingProps): ReactNode {
  const [first, second] = missedFirstThrow;
  if (!first) return null;
  return (
    <p className="prose" role="status">
      <strong>
        {second ? 'Both players' : first.id === ownId ? 'You' : <bdi>{first.name}</bdi>} missed the first
        throw.
      </strong>{' '}
      Nobody has lost: the match starts afresh.
    </p>
  );
}

function IfUnplayed({ meeting: { wouldLose, closesAt }, ownId }: MeetingProps): ReactNode {
  const [first, second] = wouldLose;
  const loses =
    first?.id === ownId ? (
      'you lose'
    ) : (
      <>
        <bdi>{first?.name}</bdi> loses
      </>
    );
  return (
    <>
      The window closes on <Time at={closesAt} />. If nothing changes by then,{' '}
      {second ? 'both lose' : first ? loses : 'it is a draw'}.
    </>
  );
}

/** A match with a window, before both players have come. */
export function Ready({ match }: { match: MatchFragment }): ReactNode {
  const now = useNow();
  const isReady = ({ readyUntil }: Pick<SeatFragment, 'readyUntil'>): boolean =>
    readyUntil !== null && Date.parse(readyUntil) > (now ?? 0);
  const { viewerSeat: own, meeting } = match;
  const hydrated = useHydrated();
  const saying = useMutation(MatchReadyMutation);
  const takingBack = useMutation(MatchUnreadyMutation);
  const until = own && isReady(own) ? own.readyUntil : null;
  const [ready, tap] = useOptimisticValue(until !== null);
  const input = { matchId: match.id };
  if (!meeting) return null;
  if (meeting.opensAt && Date.parse(meeting.opensAt) > (now ?? 0)) {
    return (
      <p className="prose">
        <strong>This match was moved.</strong> It can be played from <Time at={meeting.opensAt} /> to{' '}
        <Time at={meeting.closesAt} />.
      </p>
    );
  }
  return (
    <div className="stack">
      <MissedStart meeting={meeting} ownId={own?.player.id} />
      <p className="prose">
        Play begins as soon as both players are ready. <IfUnplayed meeting={meeting} ownId={own?.player.id} />
      </p>
      <ul className="list">
        {match.seats.nodes.map((seat) => (
          <li key={seat.player.id} className="row spread">
            <bdi>{seat.player.name}</bdi>
            {(seat.player.id === own?.player.id ? ready : isReady(seat)) ? (
              <Badge tone="good">Ready</Badge>
            ) : (
              <Badge>
                {meeting.came.some(({ id }) => id === seat.player.id) ? 'Came earlier' : 'Not ready'}
              </Badge>
            )}
          </li>
        ))}
      </ul>
      {ready ? (
        <>
          {/* The words take the button's place, so that a second tap does not take the first back. */}
          <p className="receipt ready-receipt">
            You count as ready
            {until && (
              <>
                {' '}
                <Countdown until={until} lead="until " before="for " />
              </>
            )}
            . Stay close: the clock starts when your opponent comes.
          </p>
          <button
            type="button"
            className="button quiet"
            onClick={() => tap(false, () => takingBack.run(input))}
          >
            I am no longer ready
          </button>
          <PushOffer>Be told when your opponent comes</PushOffer>
        </>
      ) : (
        own && (
          <button
            type="button"
            className="button primary"
            disabled={!hydrated}
            onClick={() => tap(true, () => saying.run(input))}
          >
            I am ready
          </button>
        )
      )}
      <ErrorList errors={[...saying.errors, ...takingBack.errors]} />
    </div>
  );
}
