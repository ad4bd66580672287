import type { ReactNode } from 'react';
import {
  MatchTimeAcceptMutation,
  MatchTimeDeclineMutation,
  MatchTimeProposeMutation,
  type MatchFragment,
} from '@/generated/graphql';
import { Download } from '@/ui/download';
import { useKeyed } from '@/ui/league-link';
import { Time, useNow } from '@/ui/time';
import { AskForTime, TimeRequest } from './more-time';
import { Proposal } from './proposal';

const MUTATIONS = {
  propose: MatchTimeProposeMutation,
  accept: MatchTimeAcceptMutation,
  decline: MatchTimeDeclineMutation,
};
/** How long after an agreed time a player may still keep it. */
const GRACE_MS = 10 * 60_000;

/** When two players who have a window will play. Others see only what they have agreed. */
export function AgreeTime({ match }: { match: MatchFragment }): ReactNode {
  const now = useNow();
  const keyed = useKeyed();
  const { id: matchId, meeting, viewerSeat: own } = match;
  if (!meeting) return null;
  const { agreedAt, calendarUrl, closesAt } = meeting;
  const arranging = own && !match.seats.nodes.some(({ player }) => player.houseBot);
  if (!arranging && !agreedAt && !meeting.timeRequest) return null;
  const ahead = agreedAt !== null && Date.parse(agreedAt) + GRACE_MS > (now ?? 0);

  return (
    <section className="agree-time stack-s" aria-label="Time to play">
      {agreedAt ? (
        <p>
          {ahead ? 'Agreed for' : 'The agreed time was'}{' '}
          <strong>
            <Time at={agreedAt} />
          </strong>
          .
          {own && ahead && meeting.fairStart && (
            <span className="small soft">
              {' '}
              Be ready within 10 minutes of it: if only one of you is, that counts against the other.
            </span>
          )}
        </p>
      ) : (
        arranging &&
        !meeting.proposal && (
          <p>Agree a time with your opponent{!meeting.opensAt && ', or play now if you are both here'}.</p>
        )
      )}
      {arranging && (
        <Proposal
          about={{ matchId }}
          mutations={MUTATIONS}
          proposal={meeting.proposal}
          ownId={own.player.id}
          opensAt={meeting.opensAt}
          closesAt={closesAt}
          invitation={agreedAt ? 'Propose a new time' : 'Propose a time'}
          effect={
            ahead
              ? 'The agreed time stands until they accept.'
              : 'Once they accept, you are both reminded before it.'
          }
        >
          {ahead && calendarUrl && <Download url={keyed(calendarUrl)}>Add to calendar</Download>}
          {meeting.mayAskForTime && <AskForTime matchId={matchId} closesAt={closesAt} />}
        </Proposal>
      )}
      <TimeRequest match={match} />
    </section>
  );
}
