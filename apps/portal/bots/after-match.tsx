import type { ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { GuestNote } from './guest-note';
import { PracticeButton } from './practice-button';
import { PredictabilityReport } from './predictability';

export function PlayAgain({
  match: { game, settings, playerCount, seats },
}: {
  match: MatchFragment;
}): ReactNode {
  const level = seats.nodes.find(({ player }) => player.houseBot)?.player.houseBot?.level;
  return (
    <PracticeButton input={{ game, settings, playerCount, level }} look="button primary">
      Play again
    </PracticeButton>
  );
}

/** For a player whose match is over: how predictable they were and, for a guest, how to keep the match. */
export function AfterMatch({
  match: played,
  viewerIsGuest,
}: {
  match: MatchFragment;
  viewerIsGuest?: boolean;
}): ReactNode {
  if (!played.finished || !played.viewerSeat) return null;
  const report = played.viewerSeat.predictability;
  return (
    <>
      {played.league.isPractice && viewerIsGuest && <GuestNote next={`/matches/${played.id}`} />}
      {report && <PredictabilityReport report={report} />}
    </>
  );
}
