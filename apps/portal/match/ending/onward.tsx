import { type ReactNode, use } from 'react';
import { PlayAgain } from '@/bots/after-match';
import type { MatchFragment } from '@/generated/graphql';
import { Outsider } from '@/ui/league-link';
import { Link } from '@/ui/link';
import { BOARDS } from '../boards';

/** What to do once a match is over. It goes right under the board, because on a phone the record is screens long. */
export function Onward({ match }: { match: MatchFragment }): ReactNode {
  const outsider = use(Outsider);
  if (!match.finished) return null;
  const afterword = match.closedRoundCount > 0 && !outsider && BOARDS[match.game].afterword?.(match);
  const practised = match.league.isPractice && match.viewerSeat !== null;
  if (!afterword && !practised) return null;
  return (
    <div className="row">
      {practised && <PlayAgain match={match} />}
      {afterword && (
        <Link className="button" href={`/matches/${match.id}/${afterword.path}`} rel="nofollow">
          {afterword.label}
        </Link>
      )}
      {practised && <Link href="/practice">Another bot</Link>}
    </div>
  );
}
