import type { ReactNode } from 'react';
import { UnjoinedRuleSetMutation, type RunningStageFragment } from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { listOf } from '@/season/wording';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';

/** The entrants who have no way to play yet, and the other things that the stage could do about them. */
export function Awaited({ slug, stage }: { slug: string; stage: RunningStageFragment }): ReactNode {
  const { nodes, totalCount } = stage.awaited;
  if (totalCount === 0 || stage.status === 'FINISHED') return null;
  const canLeaveOut = FORMATS[stage.format].offers.includes('leave');
  const leavesOut = canLeaveOut && stage.play.unjoined === 'LEAVE_OUT';
  const others = totalCount > nodes.length ? [{ name: `${totalCount - nodes.length} more` }] : [];
  return (
    <Notice>
      <div className="stack-s">
        <p>
          {leavesOut ? 'Left out until they join' : 'Waiting for these players to join'}:{' '}
          {listOf([...nodes, ...others])}.
        </p>
        <div className="row">
          <Link className="button small" href={`/leagues/${slug}/organize/roster?show=unclaimed`}>
            Their claim links
          </Link>
          {canLeaveOut && !leavesOut && (
            <ConfirmButton
              mutation={UnjoinedRuleSetMutation}
              input={{ stageId: stage.id, rule: 'LEAVE_OUT' }}
              title="Go on without them?"
              confirm="Go on without them"
              description="They are on leave until they join, and then play from the next round. A round that opens without them cannot be taken back."
            >
              Leave them out
            </ConfirmButton>
          )}
          <ConfirmButton
            mutation={UnjoinedRuleSetMutation}
            input={{ stageId: stage.id, rule: 'PLAY_ON' }}
            title="Open their matches now?"
            confirm="Open their matches"
            description="Their clocks run, and they lose at each deadline unless they join or you enter a result. A match that has opened cannot be held again."
          >
            Play on
          </ConfirmButton>
        </div>
      </div>
    </Notice>
  );
}
