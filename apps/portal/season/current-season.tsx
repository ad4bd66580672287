import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { SeasonsQuery } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Champion } from './champion';
import { loadSeason } from './load';
import { seasonPath } from './paths';
import { StageBriefs } from './stage-briefs';
import { hasBegun } from './wording';

const MOST_STAGES = 6;

/** For a league's home page: the season under way, or else the last champion. */
export async function CurrentSeason({ slug }: { slug: string }): Promise<ReactNode> {
  const begun = (await query(SeasonsQuery, { slug })).league?.seasons.nodes.filter(hasBegun) ?? [];
  const current = begun.find(({ closedAt }) => !closedAt) ?? begun[0];
  if (!current) return null;
  const season = await loadSeason(current);
  const path = seasonPath(slug, season.id);
  const stages = season.stages.filter(({ status }) => status !== 'DRAFT' && status !== 'WAITING');
  return (
    <Section
      title={<bdi>{season.name}</bdi>}
      aside={
        <>
          <Link href={path}>The whole season</Link> · <Link href={`${path}/schedule`}>Schedule</Link>
        </>
      }
    >
      {season.closedAt ? (
        <Champion season={season} />
      ) : (
        <StageBriefs season={season} stages={stages.slice(0, MOST_STAGES)} />
      )}
    </Section>
  );
}
