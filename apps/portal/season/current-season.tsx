import type { ReactNode } from 'react';
import type { CurrentSeasonFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Bracket } from './bracket';
import { Champion } from './champion';
import { seasonPath } from './paths';
import type { ShownSeason } from './shown';
import { BriefHead, StageBriefs } from './stage-briefs';

const MOST_STAGES = 6;

/** For a league's home page: the season under way, or else the last champion. */
export function CurrentSeason({
  season,
}: {
  season: CurrentSeasonFragment & Pick<ShownSeason, 'league'>;
}): ReactNode {
  const path = seasonPath(season.league.slug, season.id);
  const stages = season.stages.filter(({ status }) => status !== 'DRAFT' && status !== 'WAITING');
  // An early round of a big cup is not in the part of its bracket that fits here.
  const knockout = stages.findLast(
    (stage) => stage.roundCount - (stage.currentRound?.number ?? 1) < stage.bracket.length,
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
              <Bracket stage={knockout} rounds={knockout.bracket} />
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
