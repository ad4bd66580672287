import type { ReactNode } from 'react';
import type { OfferFragment } from '@/generated/graphql';

/** How many of the last to join are named. Every phone in the room is sent them again at each join. */
export const NAMES_SHOWN = { phone: 12, wall: 200 };

interface SeatsProps {
  offer: OfferFragment;
  /** Whether the viewer has a seat, which their own page knows before the list does. */
  joined?: boolean;
}

/** Who has joined a game that has yet to start. */
export function Seats({ offer, joined }: SeatsProps): ReactNode {
  const own = offer.league.viewerPlayer;
  const listed = offer.players.nodes.toReversed();
  const missing = joined && own && !listed.some(({ id }) => id === own.id) ? [own] : [];
  const players = [...listed.filter(({ id }) => joined !== false || id !== own?.id), ...missing];
  const unlisted = offer.seats.totalCount - listed.length - missing.length;
  return (
    <ul className="seats" aria-label="Players so far">
      {players.map(({ id, name }) => (
        <li key={id}>
          <bdi>{name}</bdi>
        </li>
      ))}
      {unlisted > 0 && <li>and {unlisted.toLocaleString('en')} more</li>}
      {offer.status === 'OPEN' && (
        <li className="vacant">{offer.opponent ? <bdi>{offer.opponent.name}?</bdi> : 'A free seat'}</li>
      )}
    </ul>
  );
}
