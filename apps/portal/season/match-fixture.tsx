import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { MatchFixtureQuery } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { stagePath } from './paths';

/** The stage and round that a match was played for, to follow the name of its game. Nothing for a friendly. */
export async function MatchFixture({ slug, matchId }: { slug: string; matchId: string }): Promise<ReactNode> {
  const fixture = (await query(MatchFixtureQuery, { id: matchId })).match?.fixture;
  if (!fixture) return null;
  const { stage, round } = fixture;
  return (
    <>
      {' '}
      ·{' '}
      <Link href={stagePath(slug, stage.season.id, stage.id)}>
        <bdi>{stage.name}</bdi>, {round.name}
      </Link>
    </>
  );
}
