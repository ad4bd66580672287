'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { type UpNextFragment, UpNextLiveSubscription } from '@/generated/graphql';
import { usePresence } from '@/notifications/use-presence';
import { ReportPanel } from '@/scoring/report-panel';
import { lengthText } from '@/season/fixtures/fixture-line';
import { FORMATS, isShownAsBracket } from '@/season/formats';
import { count, isolate, ordinal } from '@/ui/format';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { Time } from '@/ui/time';

type Fixture = UpNextFragment['fixtures']['nodes'][number];

function whom({ status, sides, seats }: Fixture, playerId: string): string {
  const other = sides.find(({ player }) => player?.id !== playerId);
  if (status === 'PLAYING' && seats.some(({ player, out }) => out && player.id === playerId))
    return 'You are out of this game';
  if (!other) return seats.length > 0 ? `You play ${count(seats.length - 1, 'other')}` : 'Everyone plays';
  if (other.player) return `You play ${isolate(other.player.name)}`;
  const names = other.from?.sides.flatMap(({ player }) => (player ? isolate(player.name) : [])) ?? [];
  const match = names.length === 2 ? names.join(' v ') : `a match to come (${other.from?.name})`;
  return other.from
    ? `You play the ${other.takesLoser ? 'loser' : 'winner'} of ${match}`
    : 'Your opponent is still to be decided';
}

function where({ status, table, awaitsTable, round, closesAt, sides }: Fixture): string {
  if (status === 'PLAYING') return table ? ` at table ${table}` : '';
  if (awaitsTable) return ', as soon as a table is free';
  const waits = !round.opened && !closesAt && sides.every(({ player }) => player);
  return waits ? ', when that round opens' : '';
}

/** What there is to say to an entrant who has no fixture to come. */
function betweenMatches(stage: UpNextFragment, playerId: string): string | null {
  const { status, standing, currentRound, behind } = stage;
  if (status === 'RUNNING' && isShownAsBracket(stage))
    return behind.nodes.length > 0 ? 'You are out, and have no more matches in this bracket.' : null;
  if (standing?.status !== 'ACTIVE') return null;
  if (status === 'FINISHED') return `You finished ${ordinal(standing.rank)} of ${stage.entrantCount}.`;
  if (status !== 'RUNNING' || !currentRound) return null;
  const seat = behind.nodes[0]?.seats.find(({ player }) => player.id === playerId);
  if (seat)
    return seat.through
      ? 'You are through to the final, which starts when every heat has ended.'
      : 'You are out, and did not reach the final.';
  const bye = currentRound.byes.some(({ id }) => id === playerId) ? 'You have a bye in this round. ' : '';
  const drawnLater =
    FORMATS[stage.format].offers.includes('pairing') && currentRound.number < stage.roundCount;
  return (
    bye +
    (drawnLater ? 'Your next match is drawn when the next round opens.' : 'You have no more matches to play.')
  );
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
  if (!fixture) {
    const text = stage && betweenMatches(stage, playerId);
    return text && <Notice>{text}</Notice>;
  }
  if (match && match.id === matchId) return null;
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
