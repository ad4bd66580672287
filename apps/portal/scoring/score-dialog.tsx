import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { ResultRecordMutation, ScorableLiveSubscription } from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Link } from '@/ui/link';
import { LivePage } from '@/ui/live-page';
import { Notice } from '@/ui/page';
import { Claims, ScorePicker } from './score-picker';

function Scores({ matchId, close }: { matchId: string; close(): void }): ReactNode {
  const match = usePushed(ScorableLiveSubscription, { matchId })?.resultReportUpdated;
  return (
    <LivePage value>
      {match?.finished && <Notice>This match has just ended.</Notice>}
      {match && !match.finished && (
        <>
          {match.mode === 'ONLINE' && <Notice>It is being played online. A score ends it.</Notice>}
          <Claims match={match} />
          <ScorePicker match={match} mutation={ResultRecordMutation} onDone={close} />
        </>
      )}
      <div className="row spread">
        <CancelButton />
        <Link href={`/matches/${matchId}`}>Open the match</Link>
      </div>
    </LivePage>
  );
}

/** An official's two taps: this button, and a score. `name` says who plays. */
export function ScoreDialog({ matchId, name }: { matchId: string; name: string }): ReactNode {
  return (
    <Dialog
      trigger={
        <>
          Score<span className="visually-hidden"> {name}</span>
        </>
      }
      look="quiet small"
      title={name}
      description="It counts at once. An organizer can correct it later."
    >
      {(close) => <Scores matchId={matchId} close={close} />}
    </Dialog>
  );
}
