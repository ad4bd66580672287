import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { StandingsQuery, type SeasonFragment, type StageFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { stagePath } from './paths';
import { StageTable } from './stage-table';
import { qualificationText, stageLine, stagePhase } from './wording';
import './season.css';

const ROWS = 8;

async function StageBrief({
  season,
  stage,
  asOf,
}: {
  season: SeasonFragment;
  stage: StageFragment;
  asOf?: string;
}): Promise<ReactNode> {
  const { nodes, totalCount } = found(
    (await query(StandingsQuery, { id: stage.id, first: ROWS, asOf })).stage,
  ).standings;
  const path = stagePath(season.league.slug, season.id, stage.id);
  return (
    <section className="stack-s">
      <div className="brief-head">
        <h3 className="headline">
          <Link className="player" href={path}>
            <bdi>{stage.name}</bdi>
          </Link>
        </h3>
        {!asOf && <span className="small soft">{stagePhase(stage)}</span>}
      </div>
      {nodes.length > 0 ? (
        <StageTable league={season.league} stage={stage} rows={nodes} brief />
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
