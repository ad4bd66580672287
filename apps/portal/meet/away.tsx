import type { ReactNode } from 'react';
import {
  FixtureMoreTimeAnswerMutation,
  FixtureMoreTimeRequestMutation,
  type TimeRequestFragment,
} from '@/generated/graphql';
import { Time } from '@/ui/time';
import { AskDialog } from './ask-dialog';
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
    <AskDialog trigger="Away then?" about={about} mutation={FixtureMoreTimeRequestMutation} suggestedDays={7}>
      Unless one of them grants it, this fixture’s window closes on <Time at={closesAt} />.
    </AskDialog>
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
