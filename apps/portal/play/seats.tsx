import type { ReactNode } from 'react';
import type { OfferFragment } from '@/generated/graphql';

/** Who has joined a game that has yet to start. */
export function Seats({ offer }: { offer: OfferFragment }): ReactNode {
  const unlisted = offer.seats.totalCount - offer.players.nodes.length;
  return (
    <ul className="seats" aria-label="Players so far">
      {offer.players.nodes.map(({ id, name }) => (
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
