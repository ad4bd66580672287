import type { ReactNode } from 'react';
import {
  AppealRaiseMutation,
  RefereeCallMutation,
  VerdictAcceptMutation,
  type AppealStatus,
  type ChallengeFragment,
  type MatchFragment,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { CancelButton, Dialog } from '@/ui/dialog';
import { TextArea } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { Time } from '@/ui/time';

const APPEALS: Record<AppealStatus, string> = {
  OPEN: 'The ruling stands until an organizer has heard it.',
  OVERTURNED: 'The ruling was overturned.',
  DISMISSED: 'The ruling was upheld.',
  MOOT: 'The result was changed before it was heard.',
};

/** For the player whom the proposed verdict on a sentence goes against. */
export function VerdictChoice({ match }: { match: MatchFragment }): ReactNode {
  const matchId = match.id;
  const referee = match.appealRights?.viewerCanCallReferee;
  return (
    <div className="stack-s">
      <h2>The verdict goes against you</h2>
      <p>
        Accept it and you lose.{' '}
        {referee
          ? 'Or call a referee: an organizer has three days to rule, or the verdict holds.'
          : 'There is nobody here to referee it.'}
      </p>
      <div className="word-actions">
        <ActionButton mutation={VerdictAcceptMutation} input={{ matchId }}>
          Accept the verdict
        </ActionButton>
        {referee && (
          <ActionButton mutation={RefereeCallMutation} input={{ matchId }} look="danger">
            Call a referee
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export function AppealButton({ matchId, until }: { matchId: string; until: string }): ReactNode {
  return (
    <div className="row board-tools">
      <Dialog
        trigger="Appeal"
        look="danger"
        title="Appeal the ruling?"
        description="An organizer hears it. If they overturn the ruling you win the match, and ratings and tables follow."
      >
        {(close) => (
          <Form
            mutation={AppealRaiseMutation}
            input={(values) => ({ matchId, reason: values.optional('reason') })}
            submit="Send the appeal"
            actions={<CancelButton />}
            onDone={close}
          >
            <TextArea name="reason" label="Your case" hint="Everyone can read it." rows={3} maxLength={500} />
          </Form>
        )}
      </Dialog>
      <span className="small soft">
        Open until <Time at={until} />
      </span>
    </div>
  );
}

export function AppealStory({ appeal }: { appeal: NonNullable<ChallengeFragment['appeal']> }): ReactNode {
  return (
    <div className="notice stack-s">
      <p>
        <strong>
          <bdi>{appeal.player.name}</bdi> appealed.
        </strong>{' '}
        {appeal.reason && <q dir="auto">{appeal.reason}</q>}
      </p>
      <p>
        {APPEALS[appeal.status]} {appeal.refereeReason && <q dir="auto">{appeal.refereeReason}</q>}
      </p>
    </div>
  );
}
