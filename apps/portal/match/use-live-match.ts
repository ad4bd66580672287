import { useEffect } from 'react';
import { useLive } from '@/api/use-live';
import {
  MatchBoardSubscription,
  MatchOwnSubscription,
  MatchPulseSubscription,
  MatchRatingsSubscription,
  type MatchBoardFragment,
  type MatchFragment,
  type MatchOwnFragment,
  type MatchPhaseFragment,
  type MatchPulseFragment,
} from '@/generated/graphql';
import { useTitle } from '@/shell/site-name';
import { gridOf } from './grid-tools';
import { tabTitle } from './wording';

function samePhase(a: MatchPhaseFragment, b: MatchPhaseFragment): boolean {
  return a.closedRoundCount === b.closedRoundCount && a.wait?.kind === b.wait?.kind;
}

/** A part may reach the next round before the board does, so the last of the round before is kept. */
type Recent<Part> = Part & { before?: Part };

function inPhase<Part extends MatchPhaseFragment>(
  recent: Recent<Part>,
  board: MatchPhaseFragment,
): Part | undefined {
  return [recent, recent.before].find((part) => part && samePhase(part, board));
}

function withLatest<Part extends MatchPhaseFragment>(pushed: Part, shown: Recent<Part>): Recent<Part> {
  return { ...pushed, before: samePhase(shown, pushed) ? shown.before : { ...shown, before: undefined } };
}

/** The viewer's seat. For the moment that it lags behind the board, nothing of its old round is shown. */
function seatAt(
  board: MatchBoardFragment,
  own: MatchOwnFragment,
  { league }: MatchFragment,
): MatchFragment['viewerSeat'] {
  const player = league.viewerPlayer;
  if (!own.viewerSeat || !player) return null;
  if (samePhase(own, board)) return { ...own.viewerSeat, player };
  const row = board.grid.nodes.find((each) => each.player.id === player.id);
  return { ...own.viewerSeat, ...row, player, sealedThrow: null, toMove: false };
}

/** Keeps a match and its tab's title current, with no request to the server. `search` picks the rows of its grid. */
export function useLiveMatch(
  rendered: MatchFragment,
  search: Record<string, string | undefined>,
): MatchFragment {
  const ref = { matchId: rendered.id };
  const board = useLive(
    MatchBoardSubscription,
    { ...ref, ...gridOf(search) },
    rendered as MatchBoardFragment,
    (pushed) => pushed.matchAdvanced,
  );
  const pulses = useLive(
    MatchPulseSubscription,
    board.finished ? null : ref,
    rendered as Recent<MatchPulseFragment>,
    (pushed, shown) => withLatest(pushed.matchUpdated, shown),
  );
  const owns = useLive(
    MatchOwnSubscription,
    rendered.viewerSeat || rendered.viewerCanKeepScore ? ref : null,
    rendered as Recent<MatchOwnFragment>,
    (pushed, shown) => withLatest(pushed.matchSeatUpdated, shown),
  );
  const ratingChanges = useLive(
    MatchRatingsSubscription,
    board.finished && board.rated ? ref : null,
    rendered.ratingChanges,
    (pushed) => pushed.matchRated.ratingChanges,
  );

  const pulse = inPhase(pulses, board)?.wait;
  const own = inPhase(owns, board) ?? owns;
  const { viewerCanOfficiate, viewerCanKeepScore, viewerStakes, appealRights, talkRights } = own;
  const match = {
    ...rendered,
    ...board,
    ...{ viewerCanOfficiate, viewerCanKeepScore, viewerStakes, appealRights, talkRights },
    // Nobody has a move in an archived league, so its players watch.
    viewerSeat: rendered.league.archivedAt && !board.finished ? null : seatAt(board, own, rendered),
    wait: board.wait && {
      ...board.wait,
      ...(pulse && {
        actedCount: pulse.actedCount,
        pendingCount: pulse.pendingCount,
        thrownBy: pulse.thrownBy,
      }),
    },
    ratingChanges: board.status === 'FINISHED' && board.rated ? ratingChanges : { nodes: [], totalCount: 0 },
  };

  const title = useTitle(tabTitle(match));
  useEffect(() => {
    document.title = title;
  }, [title, rendered]);
  return match;
}
