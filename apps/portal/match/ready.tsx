import { useMutation } from '@/api/use-mutation';
import { useOptimisticValue } from '@/api/use-optimistic-value';
import { ErrorList } from '@/ui/form';
import type { ReactNode } from 'react';
import { MatchReadyMutation, type MatchFragment, type SeatFragment } from '@/generated/graphql';
import { Badge } from '@/ui/page';
import { Countdown, Time, useHydrated, useNow } from '@/ui/time';

/** A match with a window, before both players have come. */
export function Ready({ match }: { match: MatchFragment }): ReactNode {
  const now = useNow();
  const isReady = ({ readyUntil }: Pick<SeatFragment, 'readyUntil'>): boolean =>
    readyUntil !== null && Date.parse(readyUntil) > (now ?? 0);
  const own = match.viewerSeat;
  const hydrated = useHydrated();
  const { run, errors } = useMutation(MatchReadyMutation);
  const until = own && isReady(own) ? own.readyUntil : null;
  const [ready, tap] = useOptimisticValue(until !== null);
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
        {match.seats.nodes.map((seat) => (
          <li key={seat.player.id} className="row spread">
            <bdi>{seat.player.name}</bdi>
            {(seat.player.id === own?.player.id ? ready : isReady(seat)) ? (
              <Badge tone="good">Ready</Badge>
            ) : (
              <Badge>{seat.readyUntil ? 'Came earlier' : 'Not here'}</Badge>
            )}
          </li>
        ))}
      </ul>
      {ready ? (
        <p className="receipt">
          You count as ready
          {until && (
            <>
              {' '}
              for <Countdown until={until} />
            </>
          )}
          . Keep this page open.
        </p>
      ) : (
        own && (
          <button
            type="button"
            className="button primary"
            disabled={!hydrated}
            onClick={() => tap(true, () => run({ matchId: match.id }))}
          >
            I am ready
          </button>
        )
      )}
      <ErrorList errors={errors} />
    </div>
  );
}
