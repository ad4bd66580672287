'use client';

import type { CSSProperties, ReactNode } from 'react';
import { OfferStartMutation, type MatchFragment, type OfferFragment } from '@/generated/graphql';
import { LiveBoard } from '@/match/live-board';
import { useLiveMatch } from '@/match/use-live-match';
import { matchName, report } from '@/match/wording';
import { NAMES_SHOWN, Seats } from '@/play/seats';
import { useLiveOffer } from '@/play/use-live-offer';
import { CLOSURES, offerName, offerTerms } from '@/play/wording';
import { ActionButton } from '@/ui/forms/action-button';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { LivePage } from '@/ui/live-page';
import { Wall } from './wall';
import { WALL_NAMES, WallField } from './wall-field';

interface MatchWallProps {
  match: MatchFragment;
  /** The site's public address. */
  site: string;
  search?: Record<string, string | undefined>;
}

export function MatchWall({ site, search = {}, ...props }: MatchWallProps): ReactNode {
  const match = useLiveMatch(
    props.match,
    props.match.playerCount > WALL_NAMES ? { show: 'in', ...search } : search,
  );
  return (
    <Wall
      kicker={`${match.league.name} · ${GAMES[match.game].name}`}
      title={match.finished ? report(match) : matchName(match)}
      url={`${site}/matches/${match.id}`}
      invitation="Scan to follow it on your phone"
    >
      <LiveBoard match={match} noReplay Record={GAMES[match.game].twoPlayers ? undefined : WallField} />
    </Wall>
  );
}

interface OfferWallProps {
  offer: OfferFragment;
  site: string;
  /** Where its code leads. */
  path: string;
}

export function OfferWall({ site, path, ...props }: OfferWallProps): ReactNode {
  const { offer, match } = useLiveOffer(props.offer, NAMES_SHOWN.wall, '/screen');
  if (match) return <MatchWall match={match} site={site} />;
  const { id, league, status, seats } = offer;
  // The names share a fixed area.
  const scale = Math.min(1, 4.5 / Math.sqrt(offer.players.nodes.length + 1));
  return (
    <Wall
      kicker={`${league.name} · ${GAMES[offer.game].name}`}
      title={offerName(offer)}
      url={site + path}
      invitation="Scan to take a seat"
      joining
    >
      <div className="stack wall-offer">
        <p className="prose">
          {status === 'OPEN' || status === 'STARTED' ? offerTerms(offer) : CLOSURES[status]}
        </p>
        <div className="wall-seats" style={{ '--scale': scale } as CSSProperties}>
          <Seats offer={offer} />
        </div>
        {status === 'OPEN' && offer.viewerCanManage && seats.totalCount >= 2 && (
          <div className="row">
            <LivePage value>
              <ActionButton mutation={OfferStartMutation} input={{ offerId: id }} look="primary">
                Start with {count(seats.totalCount, 'player')}
              </ActionButton>
            </LivePage>
          </div>
        )}
      </div>
    </Wall>
  );
}
