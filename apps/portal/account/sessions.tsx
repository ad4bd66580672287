import type { ReactNode } from 'react';
import { type AccountPageQuery, SessionsEndMutation } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Badge, Section } from '@/ui/page';
import { Time } from '@/ui/time';

export function Sessions({ sessions }: Pick<NonNullable<AccountPageQuery['viewer']>, 'sessions'>): ReactNode {
  return (
    <Section title="Where you are signed in">
      <ul className="list">
        {sessions.map(({ id, device, signedInAt, current }) => (
          <li key={id} className="row spread">
            <div>
              <strong>{device ?? 'Unknown device'}</strong>
              <p className="small soft">
                Since <Time at={signedInAt} />
              </p>
            </div>
            {current ? (
              <Badge>This one</Badge>
            ) : (
              <ActionButton
                mutation={SessionsEndMutation}
                input={{ sessionIds: [id] }}
                look="quiet small"
                label={`End the session of ${device ?? 'an unknown device'}`}
              >
                End
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
      {sessions.length > 2 && (
        <div className="row">
          <ActionButton mutation={SessionsEndMutation} input={{}} look="small">
            End all the others
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
