import type { ReactNode } from 'react';
import {
  type DeskFragment,
  JoinRequestsApproveMutation,
  JoinRequestsDeclineMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/action-button';
import { Checkbox } from '@/ui/fields';
import { FormDialog } from '@/ui/form-dialog';
import { isolate } from '@/ui/format';
import { Section } from '@/ui/page';

interface Props {
  leagueId: string;
  requests: NonNullable<DeskFragment['joinRequests']>['nodes'];
  aside: string | null;
}

export function JoinRequests({ leagueId, requests, aside }: Props): ReactNode {
  if (requests.length === 0) return null;
  return (
    <Section title="Asking to join" aside={aside}>
      <ul className="list">
        {requests.map(({ id, name, email }) => (
          <li key={id} className="row spread">
            <p>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              <span className="small soft">{email}</span>
            </p>
            <div className="row">
              <ActionButton
                mutation={JoinRequestsApproveMutation}
                input={{ leagueId, requestIds: [id] }}
                look="primary small"
                label={`Let in ${name}`}
              >
                Let in
              </ActionButton>
              <FormDialog
                trigger="Turn down"
                title={`Turn down ${isolate(name)}?`}
                description="They are told, and can ask again."
                submit="Turn them down"
                mutation={JoinRequestsDeclineMutation}
                input={(values) => ({ leagueId, requestIds: [id], ban: values.checked('ban') })}
              >
                <Checkbox name="ban" label="Ban them too" hint="They cannot ask again." />
              </FormDialog>
            </div>
          </li>
        ))}
      </ul>
      {requests.length > 1 && (
        <div className="row">
          <ActionButton
            mutation={JoinRequestsApproveMutation}
            input={{ leagueId, requestIds: requests.map(({ id }) => id) }}
            look="small"
          >
            Let in these {requests.length}
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
