import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { PublishedTeamsQuery, TalkOverviewQuery, type MatchFragment } from '@/generated/graphql';
import { shownRound } from '@/match/shown-round';
import { GAMES } from '@/ui/games';
import { Alliances } from './alliances';
import { LiveTalk } from './live-talk';

/** The politics of a game. `askedRound` is the replay's place in the address. */
export async function MatchTalk({
  match,
  askedRound,
}: {
  match: MatchFragment;
  askedRound?: string;
}): Promise<ReactNode> {
  if (GAMES[match.game].twoPlayers || match.mode !== 'ONLINE') return null;
  const overview = await query(TalkOverviewQuery, { id: match.id });
  const round = shownRound(askedRound, match.closedRoundCount);
  const answer =
    overview.match?.talk?.published && (await query(PublishedTeamsQuery, { id: match.id, round }));
  return (
    <>
      {answer && <Alliances match={match} initial={{ round, answer }} />}
      <LiveTalk match={match} initial={overview} />
    </>
  );
}
