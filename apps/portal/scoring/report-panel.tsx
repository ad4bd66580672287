import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import {
  ResultConfirmMutation,
  ResultDisputeMutation,
  ResultReportMutation,
  ResultReportWithdrawMutation,
  type ScorableFragment,
  ScorableLiveSubscription,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { duration } from '@/ui/format';
import { LivePage } from '@/ui/live-page';
import { Notice } from '@/ui/page';
import { Countdown } from '@/ui/time';
import { Claims, claimText, ScorePicker } from './score-picker';

function Report({ match, playerId }: { match: ScorableFragment; playerId: string }): ReactNode {
  const { id: matchId, resultReport: report, selfReport } = match;
  const opponent = <bdi>{match.seats.nodes.find(({ player }) => player.id !== playerId)?.player.name}</bdi>;
  const picker = <ScorePicker match={match} mutation={ResultReportMutation} />;
  if (!report)
    return (
      <>
        <p>Play with your hands, then tap the result.</p>
        {picker}
        <p className="small soft">
          {opponent} then confirms it. With no answer it stands after{' '}
          {duration((selfReport?.confirmMinutes ?? 0) * 60)}.
        </p>
      </>
    );

  const theirs = report.claims.find(({ player }) => player.id !== playerId);
  const confirm = theirs && {
    matchId,
    scores: theirs.scores.map(({ player, points }) => ({ playerId: player.id, points })),
  };
  if (!report.confirmsAt)
    return (
      <>
        <Notice>You disagree, so an organizer will settle it. You can still agree between you.</Notice>
        <Claims match={match} />
        {theirs && confirm && (
          <div className="row">
            <ActionButton mutation={ResultConfirmMutation} input={confirm}>
              Agree that {claimText(theirs)}
            </ActionButton>
          </div>
        )}
        <details>
          <summary>Give your score</summary>
          <div className="stack">{picker}</div>
        </details>
      </>
    );

  return (
    <>
      <div role="status">
        <Claims match={match} />
      </div>
      <div className="row">
        {confirm ? (
          <>
            <ActionButton mutation={ResultConfirmMutation} input={confirm} look="primary">
              That is right
            </ActionButton>
            <ActionButton mutation={ResultDisputeMutation} input={{ matchId }}>
              That is wrong
            </ActionButton>
          </>
        ) : (
          <ActionButton mutation={ResultReportWithdrawMutation} input={{ matchId }} look="quiet small">
            Take it back
          </ActionButton>
        )}
      </div>
      <p className="small soft">
        {!confirm && <>It is for {opponent} to confirm. </>}
        With no answer it stands <Countdown until={report.confirmsAt} before="in " lead="at " />.
      </p>
    </>
  );
}

/** Where a player of a game with real hands reports its result, or answers their opponent's report. */
export function ReportPanel({ matchId, playerId }: { matchId: string; playerId: string }): ReactNode {
  const match = usePushed(ScorableLiveSubscription, { matchId })?.resultReportUpdated;
  if (!match || match.finished) return null;
  return (
    <section className="preview stack" aria-label="Your result">
      <LivePage value>
        <Report match={match} playerId={playerId} />
      </LivePage>
    </section>
  );
}
