import type { ReactNode } from 'react';
import { MatchConcedeMutation, type MatchFragment } from '@/generated/graphql';
import { ConfirmButton } from '@/ui/confirm-button';
import { GAMES } from '@/ui/games';
import { Badge } from '@/ui/page';
import { Countdown, Time } from '@/ui/time';
import { BOARDS } from './boards';
import { Ready } from './ready';
import { Replay, useShownRound } from './replay';
import { phaseName, report } from './wording';

function StatusBar({ match }: { match: MatchFragment }): ReactNode {
  const { wait, pausedUntil, viewerSeat } = match;
  if (!wait) return null;
  return (
    <div className="status-bar">
      <span className="headline">{phaseName(match)}</span>
      {viewerSeat?.toMove && match.mode === 'ONLINE' && !pausedUntil && <Badge tone="live">Your move</Badge>}
      {pausedUntil ? (
        <span className="status-note">
          until <Time at={pausedUntil} />
        </span>
      ) : wait.deadline ? (
        <span className="clock headline">
          <Countdown until={wait.deadline} />
        </span>
      ) : (
        <span className="status-note">No clock</span>
      )}
    </div>
  );
}

function Concede({ match }: { match: MatchFragment }): ReactNode {
  const cost = GAMES[match.game].twoPlayers
    ? 'Your opponent wins the match.'
    : 'You go out when this round closes. You lose your ante and keep your dividends.';
  return (
    <ConfirmButton
      mutation={MatchConcedeMutation}
      input={{ matchId: match.id }}
      title="Concede?"
      description={`${cost} It cannot be taken back.`}
      confirm="Concede the match"
    >
      Concede
    </ConfirmButton>
  );
}

interface LiveBoardProps {
  match: MatchFragment;
  /** Ways into a record too long for one page. */
  recordTools?: ReactNode;
  /** What goes between the board and the record. */
  children?: ReactNode;
}

/** A match of any game: its clock, its board, the viewer's controls and the replay. */
export function LiveBoard(props: LiveBoardProps): ReactNode {
  const { match } = props;
  const { wait, viewerSeat: own, closedRoundCount: latest } = match;
  const round = useShownRound(latest);
  const { Table, Controls, Record, announce } = BOARDS[match.game];
  const playing = wait && match.mode === 'ONLINE' && own && own.eliminatedIn === null && !own.conceded;

  return (
    <div className="stack">
      <section className="board" aria-label="Board" data-move={own?.toMove}>
        <StatusBar match={match} />
        <div className="board-part stack">
          {wait?.kind === 'READY' ? <Ready match={match} /> : <Table match={match} round={round} />}
        </div>
        {playing && wait.kind !== 'READY' && (
          <div className="board-part controls">
            {round === latest ? (
              <Controls match={match} />
            ) : (
              <p className="receipt">You are looking back. Go to the latest round to play.</p>
            )}
          </div>
        )}
        {wait && own?.conceded && own.eliminatedIn === null && (
          <p className="board-part controls receipt">You have conceded, and go out when this round closes.</p>
        )}
      </section>
      <p className="visually-hidden" aria-live="polite" aria-atomic data-announcer>
        {latest > 0 && announce({ match, round: latest })} {match.finished && report(match)}
      </p>
      {(latest > 0 || playing) && (
        <div className="board-tools row spread">
          {latest > 0 && <Replay round={round} latest={latest} />}
          {playing && wait.kind !== 'LAST_CALL' && <Concede match={match} />}
        </div>
      )}
      {props.children}
      {Record && (
        <>
          {props.recordTools}
          <Record match={match} round={round} />
        </>
      )}
    </div>
  );
}
