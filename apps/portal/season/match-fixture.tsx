import type { ReactNode } from 'react';
import type { MatchPlaceFragment } from '@/generated/graphql';
import { LeagueLink } from '@/ui/league-link';
import { stagePath } from './paths';

/** The stage and round that a match was played for, to follow the name of its game. Nothing for a friendly. */
export function MatchFixture({
  match: { fixture, league, finished },
}: {
  match: MatchPlaceFragment & { finished: boolean };
}): ReactNode {
  if (!fixture) return null;
  const { stage, name, bestOf, table } = fixture;
  return (
    <>
      {' '}
      ·{' '}
      <LeagueLink href={stagePath(league.slug, stage.season.id, stage.id)}>
        <bdi>{stage.name}</bdi>, {name}
      </LeagueLink>
      {bestOf > 1 && ` · Best of ${bestOf}`}
      {table && !finished && ` · Table ${table}`}
    </>
  );
}
