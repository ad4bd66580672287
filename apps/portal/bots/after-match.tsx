import type { ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { GuestNote } from './guest-note';
import { PracticeButton } from './practice-button';
import { PredictabilityReport } from './predictability';

/** For a player whose match is over: how predictable they were and, after practice, what to do next. */
export function AfterMatch({
  match: played,
  viewerIsGuest,
}: {
  match: MatchFragment;
  viewerIsGuest?: boolean;
}): ReactNode {
  if (!played.finished || !played.viewerSeat) return null;
  const report = played.viewerSeat.predictability;
  const level = played.seats.nodes.find(({ player }) => player.houseBot)?.player.houseBot?.level;
  const again = { game: played.game, settings: played.settings, playerCount: played.playerCount, level };
  return (
    <>
      {played.league.isPractice && (
        <div className="stack-s">
          <div className="row">
            <PracticeButton input={again} look="button primary">
              Play again
            </PracticeButton>
            <Link className="button" href="/practice">
              Another bot
            </Link>
          </div>
          {viewerIsGuest && <GuestNote next={`/matches/${played.id}`} />}
        </div>
      )}
      {report && <PredictabilityReport report={report} />}
    </>
  );
}
