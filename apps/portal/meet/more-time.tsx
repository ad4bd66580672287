import type { ReactNode } from 'react';
import { MoreTimeAnswerMutation, MoreTimeRequestMutation, type TimeCaseFragment } from '@/generated/graphql';
import { matchName } from '@/match/wording';
import { Field } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Time } from '@/ui/time';
import { GrantOrRefuse } from './grant-or-refuse';

export function AskForTime({ matchId, closesAt }: { matchId: string; closesAt: string }): ReactNode {
  return (
    <FormDialog
      trigger="Ask for more time"
      title="Ask the organizers for more time"
      description={
        <p>
          Unless one of them grants it first, the window still closes on <Time at={closesAt} />.
        </p>
      }
      mutation={MoreTimeRequestMutation}
      input={(values) => ({ matchId, days: values.number('days') })}
      submit="Ask"
    >
      <Field name="days" label="Days more" type="number" min={1} max={14} defaultValue={3} required />
    </FormDialog>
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

export function TimeRequests({
  matches,
  aside,
}: {
  matches: TimeCaseFragment[];
  aside: ReactNode;
}): ReactNode {
  if (matches.length === 0) return null;
  return (
    <Section title="Requests for more time" aside={aside}>
      <ul className="list">
        {matches.map((match) => (
          <li key={match.id} className="stack-s">
            <h3>
              <Link href={`/matches/${match.id}`}>
                <bdi>{matchName(match)}</bdi>
              </Link>
            </h3>
            <TimeRequest match={match} />
            {!match.viewerCanOfficiate && (
              <p className="small soft">You play in it, so another organizer must answer.</p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
