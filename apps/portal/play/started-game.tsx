import { useMemo, type ReactNode } from 'react';
import type { MatchFragment, OfferFragment, TalkFragment } from '@/generated/graphql';
import { MatchView } from '@/match/match-view';

interface StartedGameProps {
  /** As an onlooker sees it. */
  match: MatchFragment;
  offer: OfferFragment;
  joined: boolean;
  site: string;
}

/** The viewer's part of a match that has just begun, so that they can throw before its subscription has answered. */
function withViewer(match: MatchFragment, offer: OfferFragment, joined: boolean): MatchFragment {
  const { viewerPlayer: player, viewerIsOrganizer } = offer.league;
  const fate = { choices: [], conceded: false, eliminatedIn: null, eliminationCause: null, result: null };
  const rest = { anteChange: null, sealedThrow: null, toMove: true, readyUntil: null, predictability: null };
  return {
    ...match,
    league: { ...match.league, viewerPlayer: player },
    viewerSeat: joined && player ? { player, ...fate, ...rest } : null,
    viewerCanOfficiate: viewerIsOrganizer && !joined,
    viewerCanMoveOn: offer.viewerCanManage && !offer.opponent && !offer.timing,
    viewerCanKeepScore: viewerIsOrganizer && !joined,
  };
}

function silence({ league }: OfferFragment): TalkFragment {
  return {
    wholeFloor: { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } },
    conversations: { nodes: [] },
    teams: { nodes: [] },
    match: { league },
  };
}

/** The page of the match that an offer has become, made from what the offer's page already has. */
export function StartedGame({ match, offer, joined, site }: StartedGameProps): ReactNode {
  const own = useMemo(() => withViewer(match, offer, joined), [match, offer, joined]);
  return <MatchView match={own} talk={match.alliances && silence(offer)} site={site} />;
}
