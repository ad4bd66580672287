import { useRef, useState, type ReactNode } from 'react';
import { MatchConcedeMutation, type MatchFragment } from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { GAMES } from '@/ui/games';
import { Badge } from '@/ui/page';
import { Countdown, Time } from '@/ui/time';
import type { Board } from './board';
import { BOARDS } from './boards';
import { Ready } from './throwing/ready';
import { Replay, useShownRound } from './ending/replay';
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
  /** In place of the game's own. */
  Record?: Board['Record'];
  /** For the wall, which a stray key must not rewind. */
  noReplay?: boolean;
  /** What goes between the board and the record. */
  children?: ReactNode;
}

/** A match of any game: its clock, its board, the viewer's controls and the replay. */
export function LiveBoard(props: LiveBoardProps): ReactNode {
  const { match } = props;
  const { wait, viewerSeat: own, closedRoundCount: latest } = match;
  const round = useShownRound(latest);
  const { Table, Controls, announce } = BOARDS[match.game];
  const Record = props.Record ?? BOARDS[match.game].Record;
  const playing = wait && match.mode === 'ONLINE' && own && own.eliminatedIn === null && !own.conceded;

  // The board's height changes from round to round, so the replay's buttons go above it. A player needs that room
  // for their controls: theirs go below, and the board keeps its height while they look back.
  const board = useRef<HTMLElement>(null);
  const [height, setHeight] = useState<number>();
  const replay = latest > 0 && !props.noReplay && (
    <Replay
      round={round}
      latest={latest}
      onStep={() => setHeight(board.current?.getBoundingClientRect().height)}
    />
  );
  const minHeight = playing && round < latest ? height : undefined;

  return (
    <div className="stack">
      {!playing && replay}
      <section ref={board} className="board" aria-label="Board" data-move={own?.toMove} style={{ minHeight }}>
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
        {round > 0 ? announce({ match, round }) : latest > 0 && 'Before round 1.'}{' '}
        {match.finished && round === latest && report(match)}
      </p>
      {playing && (
        <div className="board-tools row spread">
          {replay}
          {wait.kind !== 'LAST_CALL' && <Concede match={match} />}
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
