import type { ReactNode } from 'react';
import { MoreTimeAnswerMutation, MoreTimeRequestMutation, type TimeCaseFragment } from '@/generated/graphql';
import { Time } from '@/ui/time';
import { AskDialog } from './ask-dialog';
import { GrantOrRefuse } from './grant-or-refuse';

export function AskForTime({ matchId, closesAt }: { matchId: string; closesAt: string }): ReactNode {
  return (
    <AskDialog
      trigger="Ask for more time"
      about={{ matchId }}
      mutation={MoreTimeRequestMutation}
      suggestedDays={3}
    >
      Unless one of them grants it first, the window still closes on <Time at={closesAt} />.
    </AskDialog>
  );
}

/** A request that waits, with its answers for whoever may give one. */
export function TimeRequest({
  match,
}: {
  match: Pick<TimeCaseFragment, 'id' | 'meeting' | 'viewerCanOfficiate'>;
}): ReactNode {
  const { id: matchId, meeting } = match;
  if (!meeting?.timeRequest) return null;
  const { player, until } = meeting.timeRequest;
  return (
    <>
      <p className="small">
        <bdi>{player.name}</bdi> has asked the organizers for time until <Time at={until} />. For now the
        window closes on <Time at={meeting.closesAt} />.
      </p>
      {match.viewerCanOfficiate && (
        <div className="row">
          <GrantOrRefuse mutation={MoreTimeAnswerMutation} input={(grant) => ({ matchId, grant })} />
        </div>
      )}
    </>
  );
}

/** A request as the desk lists it. */
export function TimeCase({ match }: { match: TimeCaseFragment }): ReactNode {
  return (
    <>
      <TimeRequest match={match} />
      {!match.viewerCanOfficiate && (
        <p className="small soft">You play in it, so another organizer must answer.</p>
      )}
    </>
  );
}
