import type { ReactNode } from 'react';
import { LEVEL_NAMES } from '@/bots/levels';
import type { MatchFragment, SeatFragment } from '@/generated/graphql';
import { isolate } from '@/ui/format';
import { choiceName, handOf } from '@/ui/hand';
import { Badge } from '@/ui/page';
import { PlayerLink } from '@/ui/player-link';
import type { BoardProps } from './board';
import { beats, pointsAfter, victory } from './rules';
import { hasThrown } from './throwing/thrown';
import { Tile } from './tile';

/** The two seats, with the viewer's last: nearest to their controls. */
function sidesOf(match: MatchFragment): [SeatFragment, SeatFragment] | null {
  const [first, second] = match.seats.nodes;
  if (!first || !second) return null;
  return first.player.id === match.viewerSeat?.player.id ? [second, first] : [first, second];
}

/** What a round of a two-player match came to. */
function roundReport({ match, round }: BoardProps): string {
  const sides = sidesOf(match);
  if (!sides || round === 0) return '';
  const [a, b] = sides.map((seat) => seat.choices[round - 1]);
  if (!a || !b) return 'A throw was missed.';
  if (handOf(a) === handOf(b)) return `Both threw ${handOf(a).toLowerCase()}: no point.`;
  const [winner, choice] = beats(a, b) ? [sides[0], a] : [sides[1], b];
  return `${victory(handOf(choice))}: point to ${isolate(winner.player.name)}.`;
}

/** The latest score is the server's, since an organizer may have corrected it. */
function pointsOf({ match, round }: BoardProps, seat: SeatFragment): number {
  if (round === match.closedRoundCount) return seat.points ?? 0;
  return pointsAfter(round, seat.choices, match.seats.nodes.find((other) => other !== seat)?.choices ?? []);
}

export function announceDuel({ match, round }: BoardProps): string {
  const seats = match.seats.nodes;
  const throws = seats.map(
    ({ player, choices }) => `${player.name} threw ${choiceName(choices[round - 1] ?? null)}.`,
  );
  const score = seats.map((seat) => `${seat.player.name} ${pointsOf({ match, round }, seat)}`).join(', ');
  return `Round ${round}. ${throws.join(' ')} ${roundReport({ match, round })} ${score}.`;
}

function Side({
  match,
  round,
  seat,
  other,
  skipped,
}: BoardProps & { seat: SeatFragment; other: SeatFragment; skipped: number }): ReactNode {
  const latest = round === match.closedRoundCount;
  const points = pointsOf({ match, round }, seat);
  const throwing = latest && match.wait?.kind === 'THROW';
  const thrown = hasThrown(match, seat.player.id);
  return (
    <div className="side" role="group" aria-label={seat.player.name}>
      <div className="side-name">
        <span className="headline">
          <PlayerLink slug={match.league.slug} player={seat.player} />
        </span>
        {seat.player.houseBot && <Badge>{LEVEL_NAMES[seat.player.houseBot.level]}</Badge>}
        {seat.player.id === match.viewerSeat?.player.id && <Badge>You</Badge>}
        {latest && match.winner?.id === seat.player.id && <Badge tone="good">Winner</Badge>}
        {throwing && thrown && <Badge tone="good">Has thrown</Badge>}
      </div>
      <p className="side-score headline">
        <span className="visually-hidden">Points: </span>
        {points}
      </p>
      <div className="side-throws tiles">
        {seat.choices.slice(skipped, round).map((choice, index) => (
          <Tile key={skipped + index} choice={choice} won={beats(choice, other.choices[skipped + index])} />
        ))}
        {throwing && <span className={thrown ? 'tile sealed' : 'tile blank'} />}
      </div>
    </div>
  );
}

interface DuelProps extends BoardProps {
  /** How many of the latest throws to show until the match is over. All, if left out. */
  recent?: number;
}

/** The table of any two-player game: names, points, and each player's throws tile by tile. */
export function Duel({ match, round, recent = Infinity }: DuelProps): ReactNode {
  const sides = sidesOf(match);
  if (!sides) return null;
  const { target, throws } = match.settings;
  const format = throws ? `Most points in ${throws} throws wins.` : `First to ${target} wins.`;
  const shown = match.finished ? Infinity : recent;
  const skipped = Math.max(0, round - shown);
  return (
    <div className="duel" data-long={Math.min(match.closedRoundCount, shown) > 6}>
      <Side match={match} round={round} seat={sides[0]} other={sides[1]} skipped={skipped} />
      <p className="duel-line">{roundReport({ match, round }) || format}</p>
      <Side match={match} round={round} seat={sides[1]} other={sides[0]} skipped={skipped} />
    </div>
  );
}
