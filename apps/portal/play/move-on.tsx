import type { ReactNode } from 'react';
import { MatchMoveOnMutation, type MatchFragment } from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { GAMES } from '@/ui/games';
import { Notice } from '@/ui/page';

/** The countdown by which the host of an open game moves it on: the host's button, and then everyone's warning. */
export function MoveOn({ match }: { match: MatchFragment }): ReactNode {
  const { wait } = match;
  if (!wait) return null;
  const cost = GAMES[match.game].twoPlayers ? 'loses the match' : 'is out';
  if (wait.deadline) {
    const started = match.interventions.nodes.some(
      ({ kind, until }) => kind === 'COUNTDOWN' && until === wait.deadline,
    );
    return (
      started && <Notice>The host has started a countdown. Whoever has not played by its end {cost}.</Notice>
    );
  }
  if (!match.viewerCanMoveOn || match.viewerCanOfficiate || match.viewerSeat?.toMove) return null;
  return (
    <div className="row">
      <span className="small soft">Has someone walked away?</span>
      <ConfirmButton
        mutation={MatchMoveOnMutation}
        input={{ matchId: match.id, round: wait.round }}
        title="Move the game on?"
        description={`Everyone sees a countdown of a minute, or longer if this game’s rounds usually take longer. Whoever has not played by its end ${cost}.`}
        confirm="Start the countdown"
      >
        Move the game on
      </ConfirmButton>
    </div>
  );
}
