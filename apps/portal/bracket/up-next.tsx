'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { type UpNextFragment, UpNextLiveSubscription } from '@/generated/graphql';
import { usePresence } from '@/notifications/use-presence';
import { ReportPanel } from '@/scoring/report-panel';
import { lengthText } from '@/season/fixtures/fixture-line';
import { isShownAsBracket } from '@/season/formats';
import { count, isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { Time } from '@/ui/time';

type Fixture = UpNextFragment['fixtures']['nodes'][number];

function whom({ sides, seats }: Fixture, playerId: string): string {
  const other = sides.find(({ player }) => player?.id !== playerId);
  if (!other) return seats.length > 0 ? `You play ${count(seats.length - 1, 'other')}` : 'Everyone plays';
  if (other.player) return `You play ${isolate(other.player.name)}`;
  const names = other.from?.sides.flatMap(({ player }) => (player ? isolate(player.name) : [])) ?? [];
  const match = names.length === 2 ? names.join(' v ') : `a match to come (${other.from?.name})`;
  return other.from
    ? `You play the ${other.takesLoser ? 'loser' : 'winner'} of ${match}`
    : 'Your opponent is still to be decided';
}

function where({ status, table, awaitsTable }: Fixture): string {
  if (awaitsTable) return ', as soon as a table is free';
  return status === 'PLAYING' && table ? ` at table ${table}` : '';
}

interface UpNextProps {
  stageId: string;
  playerId: string;
  /** Null where the server does not render it. */
  rendered: UpNextFragment | null;
  /** The match whose page this is, which needs no pointing to. */
  matchId?: string;
}

/** Whom a player meets next in a stage, and where. */
export function UpNext({ stageId, playerId, rendered, matchId }: UpNextProps): ReactNode {
  const stage = useLive(
    UpNextLiveSubscription,
    { id: stageId, playerId },
    rendered,
    (pushed) => pushed.stageUpdated,
  );
  const fixture = stage?.fixtures.nodes[0];
  const match = fixture?.status === 'PLAYING' ? fixture.match : null;
  // A match that its players report is dealt with here, so this page stands in for its board.
  const toReport = match?.selfReport && match.id !== matchId ? match.id : null;
  usePresence(toReport ?? '', toReport !== null);
  if (!fixture && stage?.status === 'RUNNING' && isShownAsBracket(stage) && stage.behind.totalCount > 0)
    return <Notice>You are out, and have no more matches in this bracket.</Notice>;
  if (!fixture || (match && match.id === matchId)) return null;
  const { name, opensAt, sides, bestOf } = fixture;
  const own = sides.findIndex(({ player }) => player?.id === playerId);
  const [won, lost] = [sides[own]?.score ?? 0, sides[1 - own]?.score ?? 0];
  const card = (
    <div className="up-next" role="status">
      <p className="kicker">
        {[name, lengthText(fixture), bestOf > 1 && won + lost > 0 && `you have ${won} to ${lost}`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <p className="headline">
        {whom(fixture, playerId)}
        {where(fixture)}
      </p>
      {match
        ? !toReport && (
            <Link className="button primary" href={`/matches/${match.id}`}>
              Go to your match
            </Link>
          )
        : opensAt &&
          fixture.closesAt && (
            <p className="small soft">
              From <Time at={opensAt} />
            </p>
          )}
    </div>
  );
  return (
    <div className="stack-s">
      {card}
      {toReport && <ReportPanel key={toReport} matchId={toReport} playerId={playerId} />}
    </div>
  );
}
