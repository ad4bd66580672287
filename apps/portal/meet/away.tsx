import type { ReactNode } from 'react';
import {
  FixtureMoreTimeAnswerMutation,
  FixtureMoreTimeRequestMutation,
  type TimeRequestFragment,
} from '@/generated/graphql';
import { Field } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { Time } from '@/ui/time';
import { GrantOrRefuse } from './grant-or-refuse';

/** Asking for more time before a fixture opens. */
export function AskWhileAway({
  closesAt,
  ...about
}: {
  fixtureId: string;
  matchId?: string;
  closesAt: string;
}): ReactNode {
  return (
    <FormDialog
      trigger="Away then?"
      title="Ask the organizers for more time"
      description={
        <p>
          Unless one of them grants it, this fixture’s window closes on <Time at={closesAt} />.
        </p>
      }
      mutation={FixtureMoreTimeRequestMutation}
      input={(values) => ({ ...about, days: values.number('days') })}
      submit="Ask"
    >
      <Field name="days" label="Days more" type="number" min={1} max={14} defaultValue={7} required />
    </FormDialog>
  );
}

export function AwayRequest({ request: { player, until } }: { request: TimeRequestFragment }): ReactNode {
  return (
    <p className="small" role="status">
      <bdi>{player.name}</bdi> has asked the organizers for time until <Time at={until} />.
    </p>
  );
}

export function AnswerAway({ fixtureId }: { fixtureId: string }): ReactNode {
  return <GrantOrRefuse mutation={FixtureMoreTimeAnswerMutation} input={(grant) => ({ fixtureId, grant })} />;
}
