import type { ReactNode } from 'react';
import { MatchReadyMutation, type MatchFragment, type SeatFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/action-button';
import { Badge } from '@/ui/page';
import { Countdown, Time, useNow } from '@/ui/time';

/** A match with a window, before both players have come. */
export function Ready({ match }: { match: MatchFragment }): ReactNode {
  const now = useNow();
  const isReady = ({ readyUntil }: SeatFragment): boolean =>
    readyUntil !== null && Date.parse(readyUntil) > (now ?? 0);
  const own = match.viewerSeat;
  return (
    <div className="stack">
      <p className="prose">
        Play begins as soon as both players are ready.{' '}
        {match.wait?.deadline && (
          <>
            The window closes on <Time at={match.wait.deadline} />, when one who came beats one who never did.
          </>
        )}
      </p>
      <ul className="list">
        {match.grid.nodes.map((seat) => (
          <li key={seat.player.id} className="row spread">
            <bdi>{seat.player.name}</bdi>
            {isReady(seat) ? (
              <Badge tone="good">Ready</Badge>
            ) : (
              <Badge>{seat.readyUntil ? 'Came earlier' : 'Not here'}</Badge>
            )}
          </li>
        ))}
      </ul>
      {own?.readyUntil && isReady(own) ? (
        <p className="receipt">
          You count as ready for <Countdown until={own.readyUntil} />. Keep this page open.
        </p>
      ) : (
        own && (
          <ActionButton mutation={MatchReadyMutation} input={{ matchId: match.id }} look="primary">
            I am ready
          </ActionButton>
        )
      )}
    </div>
  );
}
