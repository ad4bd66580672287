import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { StandingsQuery, type SeasonFragment, type StageFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { cutOf } from './cut';
import { stagePath } from './paths';
import { StageTable } from './stage-table';
import { qualificationText, stageLine, stagePhase } from './wording';

const ROWS = 8;

interface BriefProps {
  season: SeasonFragment;
  stage: StageFragment;
  asOf?: string;
}

export function BriefHead({ season, stage, asOf }: BriefProps): ReactNode {
  return (
    <div className="brief-head">
      <h3 className="headline">
        <Link className="player" href={stagePath(season.league.slug, season.id, stage.id)}>
          <bdi>{stage.name}</bdi>
        </Link>
      </h3>
      {!asOf && <span className="small soft">{stagePhase(stage)}</span>}
    </div>
  );
}

async function StageBrief({ season, stage, asOf }: BriefProps): Promise<ReactNode> {
  const { nodes, totalCount } = found(
    (await query(StandingsQuery, { id: stage.id, first: ROWS, asOf })).stage,
  ).standings;
  const path = stagePath(season.league.slug, season.id, stage.id);
  return (
    <section className="stack-s">
      <BriefHead season={season} stage={stage} asOf={asOf} />
      {nodes.length > 0 ? (
        <StageTable
          league={season.league}
          stage={stage}
          rows={nodes}
          cut={cutOf(season, stage, nodes)}
          brief
        />
      ) : (
        <p className="soft">{qualificationText(stage) ?? stageLine(stage)}</p>
      )}
      {totalCount > ROWS && (
        <Link className="small" href={path}>
          All {totalCount}
        </Link>
      )}
    </section>
  );
}

/** The top of each stage's table, side by side. */
export function StageBriefs({
  season,
  stages,
  asOf,
}: {
  season: SeasonFragment;
  stages: StageFragment[];
  asOf?: string;
}): ReactNode {
  if (stages.length === 0) return null;
  return (
    <div className="briefs">
      {stages.map((stage) => (
        <StageBrief key={stage.id} season={season} stage={stage} asOf={asOf} />
      ))}
    </div>
  );
}
