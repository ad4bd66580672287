import type { MatchBoardFragment, MatchFragment, MatchPlaceFragment } from '@/generated/graphql';

/** A match as it is to someone who has no part in it. */
export function asOnlooker(match: MatchPlaceFragment & MatchBoardFragment): MatchFragment {
  return {
    ratingChanges: { nodes: [], totalCount: 0 },
    ...match,
    league: { ...match.league, viewerPlayer: null },
    viewerSeat: null,
    viewerStakes: null,
    viewerCanOfficiate: false,
    viewerCanMoveOn: false,
    viewerCanKeepScore: false,
    appealRights: null,
    talkRights: null,
  };
}
