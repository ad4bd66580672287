import type { ReactNode } from 'react';
import type { CurrentSeasonFragment, SeasonCardFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Bracket } from '@/bracket/bracket';
import { Champion } from './champion';
import { seasonPath } from './paths';
import type { ShownSeason } from './shown';
import { BriefHead, StageBriefs } from './stage-briefs';
import { seasonPhase } from './wording';

const MOST_STAGES = 6;

/** For a league's home page: the season under way, or else the last champion. */
export function CurrentSeason({
  season,
  open,
}: {
  /** The league's open seasons, of which the others are named. */
  open: SeasonCardFragment[];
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
      {open
        .filter(({ id, stages }) => id !== season.id && stages.some(({ status }) => status !== 'DRAFT'))
        .map((other) => (
          <p key={other.id} className="small soft">
            Also{' '}
            <Link href={seasonPath(season.league.slug, other.id)}>
              <bdi>{other.name}</bdi>
            </Link>
            : {seasonPhase(other).toLowerCase()}
          </p>
        ))}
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
