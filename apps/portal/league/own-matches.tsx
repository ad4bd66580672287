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

interface OwnMatchesProps {
  league: LeagueFragment;
  rendered: OwnMatchesFragment;
}

/** The viewer's matches in a league, those that wait for them first. They travel apart from what everyone sees. */
export function OwnMatches({ league, rendered }: OwnMatchesProps): ReactNode {
  const { nodes, totalCount } = useLive(
    OwnMatchesLiveSubscription,
    { leagueId: league.id },
    rendered,
    (pushed, shown) => pushed.movesUpdated ?? shown,
  ).matchesInPlay;
  if (totalCount === 0) return null;
  const matches = [...nodes].sort((a, b) => Number(b.viewerSeat?.toMove) - Number(a.viewerSeat?.toMove));
  return (
    <Section
      title={totalCount === 1 ? 'Your match' : 'Your matches'}
      aside={totalCount > SHOWN && <Link href="/moves">All {totalCount}</Link>}
    >
      <ul className="cards">
        {matches.slice(0, SHOWN).map((match) => (
          <MatchCard
            key={match.id}
            match={match}
            zone={league.timeZone}
            note={match.viewerSeat?.toMove ? <Badge tone="live">Your move</Badge> : undefined}
          />
        ))}
      </ul>
    </Section>
  );
}
