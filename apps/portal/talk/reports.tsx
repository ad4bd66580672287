import type { ReactNode } from 'react';
import { MessageModerateMutation, type MessagePlace, type ReportFragment } from '@/generated/graphql';
import { matchName } from '@/match/wording';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Time } from '@/ui/time';

const PLACES: Record<MessagePlace, string> = {
  FLOOR: 'on the floor',
  TEAM: 'to a team',
  PRIVATE: 'in private',
};

export function Reports({ reports, aside }: { reports: ReportFragment[]; aside: ReactNode }): ReactNode {
  if (reports.length === 0) return null;
  return (
    <Section title="Reported messages" aside={aside}>
      <ul className="list">
        {reports.map(({ id, reason, reporter, message }) => (
          <li key={id} className="stack-s">
            <p className="small soft">
              <bdi>{message.author.name}</bdi> wrote {PLACES[message.place]} in{' '}
              <Link href={`/matches/${message.match.id}`}>
                <bdi>{matchName(message.match)}</bdi>
              </Link>
              , <Time at={message.sentAt} />
            </p>
            <p className="notice" dir="auto">
              {message.text}
            </p>
            <p className="small">
              Reported by <bdi>{reporter.name}</bdi>
              {reason && (
                <>
                  : “<bdi>{reason}</bdi>”
                </>
              )}
            </p>
            <div className="row">
              <ConfirmButton
                mutation={MessageModerateMutation}
                input={{ messageId: message.id, remove: true }}
                look="danger small"
                title="Remove this message?"
                description="Its text is deleted for everyone, and cannot be brought back."
                confirm="Remove the message"
              >
                Remove
              </ConfirmButton>
              <ActionButton
                mutation={MessageModerateMutation}
                input={{ messageId: message.id, remove: false }}
                look="quiet small"
              >
                Let it stand
              </ActionButton>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
