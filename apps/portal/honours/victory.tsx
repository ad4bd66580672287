import { type CSSProperties, type ReactNode, use, useState } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { Avatar } from '@/player/avatar';
import { ShareButton } from '@/share/share-button';
import { HandIcon, HANDS } from '@/ui/hand';
import { Outsider } from '@/ui/league-link';

const PIECES = Array.from({ length: 14 }, () => HANDS).flat();
// Steps of this size scatter evenly, and never fall into a pattern.
const GOLDEN = 0.618;

function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {PIECES.map((hand, index) => (
        <span
          key={index}
          style={{ '--across': (index * GOLDEN) % 1, '--lag': ((index * 5) % 11) / 11 } as CSSProperties}
        >
          <HandIcon hand={hand} />
        </span>
      ))}
    </div>
  );
}

/** For the winner of a match. It is showered only on someone who saw the match end, and not on each later visit. */
export function Victory({ match }: { match: MatchFragment }): ReactNode {
  const [sawItEnd] = useState(!match.finished);
  const outsider = use(Outsider);
  const { winner, viewerSeat, status, ending } = match;
  if (!winner || winner.id !== viewerSeat?.player.id || status === 'VOID') return null;
  const fresh = sawItEnd && ending !== 'FORFEIT';
  return (
    <>
      <div className="victory" data-fresh={fresh}>
        <Avatar playerId={winner.id} />
        <p className="headline">You win</p>
        {!outsider && <ShareButton path={`/matches/${match.id}`} look="button small" />}
      </div>
      {fresh && <Confetti />}
    </>
  );
}
