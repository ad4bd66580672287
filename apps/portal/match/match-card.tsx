import type { ReactNode } from 'react';
import type { MatchSummaryFragment } from '@/generated/graphql';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Badge } from '@/ui/page';
import { Countdown, Time } from '@/ui/time';
import { Tiles } from './tile';
import { ENDINGS, isLive, matchName, phaseName } from './wording';

const LAST_LETTERS = 5;

function BoxScore({ match }: { match: MatchSummaryFragment }): ReactNode {
  if (GAMES[match.game].twoPlayers) {
    return match.seats.nodes.map(({ player, points, text }) => (
      <span key={player.id} className="box-line" data-lost={match.finished && match.winner?.id !== player.id}>
        <bdi>{player.name}</bdi>
        {match.winner?.id === player.id && <span className="visually-hidden">, winner,</span>}
        {text && (
          <span aria-hidden>
            <Tiles text={text.slice(-LAST_LETTERS)} />
          </span>
        )}
        <span className="headline">{points ?? 0}</span>
      </span>
    ));
  }
  const field = match.playerCount.toLocaleString('en');
  return (
    <>
      <span className="box-line">
        <bdi className="headline">{matchName(match)}</bdi>
      </span>
      <span className="box-line">
        {match.winner ? (
          <>
            <bdi>{match.winner.name}</bdi> <span className="small soft">1st of {field}</span>
          </>
        ) : (
          `${match.remainingCount.toLocaleString('en')} of ${field} ${match.finished ? 'draw' : 'still in'}`
        )}
      </span>
    </>
  );
}

interface MatchCardProps {
  match: MatchSummaryFragment & { fixture?: { table: number | null } | null };
  /** The league's zone, so that a match keeps the day it was played on. */
  zone: string;
  /** In place of the usual footnote, such as the league's name. The match's title then gets a line of its own. */
  note?: ReactNode;
}

/** A match as a box score, in a `<ul className="cards">`. */
export function MatchCard({ match, zone, note }: MatchCardProps): ReactNode {
  const deadline = match.pausedUntil ? null : match.wait?.deadline;
  const title = GAMES[match.game].twoPlayers && match.title;
  const rounds = match.closedRoundCount > 0 && count(match.closedRoundCount, 'round');
  const how = match.finished && ((match.ending && ENDINGS[match.ending]) || rounds);
  return (
    <li>
      <Link className="match-card" href={`/matches/${match.id}`}>
        <span className="row spread">
          <span className="kicker">
            {match.fixture?.table ? `Table ${match.fixture.table}` : GAMES[match.game].name}
          </span>
          <Badge tone={isLive(match) ? 'live' : undefined}>{phaseName(match)}</Badge>
        </span>
        {note && title && <bdi className="small soft excerpt">{title}</bdi>}
        <BoxScore match={match} />
        <span className="box-note">
          <bdi>{note ?? (title || how || '')}</bdi>
          <span className="figure">
            {deadline ? (
              <Countdown until={deadline} lead="By " after=" left" />
            ) : match.pausedUntil ? (
              <>
                Resumes <Time at={match.pausedUntil} />
              </>
            ) : (
              <>
                {!match.finished && 'Began '}
                <Time at={match.endedAt ?? match.startedAt} show="date" zone={zone} />
              </>
            )}
          </span>
        </span>
      </Link>
    </li>
  );
}

export function MatchCards({ matches, zone }: { matches: MatchSummaryFragment[]; zone: string }): ReactNode {
  return (
    <ul className="cards">
      {matches.map((match) => (
        <MatchCard key={match.id} match={match} zone={zone} />
      ))}
    </ul>
  );
}
