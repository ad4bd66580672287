import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { SeasonsQuery } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Bracket } from './bracket';
import { Champion } from './champion';
import { isShownAsBracket } from './formats';
import { loadSeason } from './load';
import { seasonPath } from './paths';
import { BriefHead, StageBriefs } from './stage-briefs';
import { hasBegun } from './wording';

const MOST_STAGES = 6;
const BRACKET_DEPTH = 3;

/** For a league's home page: the season under way, or else the last champion. */
export async function CurrentSeason({ slug }: { slug: string }): Promise<ReactNode> {
  const begun = (await query(SeasonsQuery, { slug })).league?.seasons.nodes.filter(hasBegun) ?? [];
  const current = begun.find(({ closedAt }) => !closedAt) ?? begun[0];
  if (!current) return null;
  const season = await loadSeason(current);
  const path = seasonPath(slug, season.id);
  const stages = season.stages.filter(({ status }) => status !== 'DRAFT' && status !== 'WAITING');
  // An early round of a big cup is not in the part of its bracket that fits here.
  const knockout = stages.findLast(
    (stage) =>
      isShownAsBracket(stage) && stage.roundCount - (stage.currentRound?.number ?? 1) < BRACKET_DEPTH,
  );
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
        <>
          {knockout && (
            <div className="stack-s">
              <BriefHead season={season} stage={knockout} />
              <Bracket stage={knockout} depth={BRACKET_DEPTH} />
            </div>
          )}
          <StageBriefs
            season={season}
            stages={stages.filter((stage) => stage !== knockout).slice(0, MOST_STAGES)}
          />
        </>
      )}
    </Section>
  );
}
