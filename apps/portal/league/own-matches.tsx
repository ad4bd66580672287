import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  type LeagueFragment,
  type OwnMatchesFragment,
  OwnMatchesLiveSubscription,
} from '@/generated/graphql';
import { MatchCard } from '@/match/match-card';
import { Link } from '@/ui/link';
import { Badge, Section } from '@/ui/page';

const SHOWN = 3;

interface Own {
  /** The first few, with those that wait for the viewer first. */
  matches: OwnMatchesFragment['matchesInPlay']['nodes'];
  totalCount: number;
}

/** The viewer's matches in a league. They travel apart from what everyone sees, so that it can still be shared. */
export function useOwnMatches(league: LeagueFragment, rendered: OwnMatchesFragment | null): Own {
  const variables = league.viewerPlayer && { leagueId: league.id };
  const viewer = useLive(OwnMatchesLiveSubscription, variables, rendered, (pushed) => pushed.movesUpdated);
  const { nodes = [], totalCount = 0 } = viewer?.matchesInPlay ?? {};
  const sorted = [...nodes].sort((a, b) => Number(b.viewerSeat?.toMove) - Number(a.viewerSeat?.toMove));
  return { matches: sorted.slice(0, SHOWN), totalCount };
}

export function OwnMatches({ matches, totalCount, zone }: Own & { zone: string }): ReactNode {
  if (totalCount === 0) return null;
  return (
    <Section
      title={totalCount === 1 ? 'Your match' : 'Your matches'}
      aside={totalCount > SHOWN && <Link href="/moves">All {totalCount}</Link>}
    >
      <ul className="cards">
        {matches.map((match) => (
          <MatchCard
            key={match.id}
            match={match}
            zone={zone}
            note={match.viewerSeat?.toMove ? <Badge tone="live">Your move</Badge> : undefined}
          />
        ))}
      </ul>
    </Section>
  );
}
