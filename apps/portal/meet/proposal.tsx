import type { ReactNode } from 'react';
import type { Mutation, Payload } from '@/api/operation';
import type { ProposalFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { FormDialog } from '@/ui/forms/form-dialog';
import { MomentField, momentOf } from '@/ui/forms/moment-field';
import { Time, useNow } from '@/ui/time';

const HOUR = 3_600_000;

type AnyMutation<Input> = Mutation<Record<string, Payload>, Input>;

interface ProposalProps<Ref> {
  /** The match or fixture, as its mutations name it. */
  about: Ref;
  mutations: {
    propose: AnyMutation<NoInfer<Ref> & { at: string }>;
    accept: AnyMutation<NoInfer<Ref> & { at: string }>;
    decline: AnyMutation<NoInfer<Ref>>;
  };
  proposal: ProposalFragment | null;
  ownId: string;
  /** If no earlier time may be proposed. */
  opensAt?: string | null;
  closesAt: string;
  /** What the button says while nothing is proposed. */
  invitation: string;
  /** What agreeing does. */
  effect: string;
  onAccept?(): void;
  /** More buttons. */
  children?: ReactNode;
}

/** Tomorrow at about this hour, or else the next hour: a start that needs few taps to change. */
function suggestion(now: number, closesAt: string): number {
  const nextHour = new Date(now + HOUR).setMinutes(0, 0, 0);
  return nextHour + 25 * HOUR < Date.parse(closesAt) ? nextHour + 24 * HOUR : nextHour;
}

/** Proposing a time, and accepting, countering or declining one. Each player sees it in their own zone. */
export function Proposal<Ref extends object>(props: ProposalProps<Ref>): ReactNode {
  const { about, mutations, ownId, opensAt, closesAt } = props;
  const now = useNow();
  const proposal = props.proposal && Date.parse(props.proposal.at) > (now ?? 0) ? props.proposal : null;
  const isOwn = proposal?.player.id === ownId;
  return (
    <>
      <div role="status" className="proposal">
        {proposal && (
          <p>
            {isOwn ? (
              'You proposed'
            ) : (
              <>
                <bdi>{proposal.player.name}</bdi> proposes
              </>
            )}{' '}
            <strong>
              <Time at={proposal.at} />
            </strong>
            .{isOwn && ' There is no answer yet.'}
          </p>
        )}
      </div>
      <div className="row">
        {proposal && !isOwn && (
          <ActionButton
            mutation={mutations.accept}
            input={{ ...about, at: proposal.at }}
            look="primary small"
            onDone={() => props.onAccept?.()}
          >
            Accept this time
          </ActionButton>
        )}
        <FormDialog
          trigger={proposal ? 'Propose another' : props.invitation}
          look="small"
          title="Propose a time"
          description={
            <p>
              Any time{' '}
              {opensAt && (
                <>
                  from <Time at={opensAt} /> and{' '}
                </>
              )}
              before <Time at={closesAt} />. Your opponent sees it in their own zone. {props.effect}
            </p>
          }
          mutation={mutations.propose}
          input={(values) => ({ ...about, at: momentOf(values, 'at') })}
          submit="Propose"
        >
          <MomentField
            name="at"
            label="When"
            value={
              proposal?.at ??
              (now && suggestion(opensAt ? Math.max(now, Date.parse(opensAt)) : now, closesAt))
            }
          />
        </FormDialog>
        {proposal && (
          <ActionButton mutation={mutations.decline} input={about} look="quiet small">
            {isOwn ? 'Take it back' : 'Decline'}
          </ActionButton>
        )}
        {props.children}
      </div>
    </>
  );
}
