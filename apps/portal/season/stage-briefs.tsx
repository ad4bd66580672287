import type { ReactNode } from 'react';
import type { StageOutlineFragment, TableHeadFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { cutOf } from './tables/cut';
import { stagePath } from './paths';
import type { ShownSeason } from './shown';
import { StageTable } from './tables/stage-table';
import { qualificationText, stageLine, stagePhase } from './wording';

/** On a league's page: see today.css. */
const ROWS_ON_A_PHONE = 3;

type BriefStage = StageOutlineFragment & { standings: TableHeadFragment };

interface BriefProps {
  season: ShownSeason;
  stage: BriefStage;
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

/** What draws each table, if it is to show more than `StageTable` does by itself. */
interface Drawn {
  Table?: typeof StageTable | undefined;
}

function StageBrief({ season, stage, asOf, Table = StageTable }: BriefProps & Drawn): ReactNode {
  const { nodes, totalCount } = stage.standings;
  const path = stagePath(season.league.slug, season.id, stage.id);
  return (
    <section className="stack-s">
      <BriefHead season={season} stage={stage} asOf={asOf} />
      {nodes.length > 0 ? (
        <Table league={season.league} stage={stage} rows={nodes} cut={cutOf(season, stage, nodes)} brief />
      ) : (
        <p className="soft">{qualificationText(stage) ?? stageLine(stage)}</p>
      )}
      {totalCount > Math.min(nodes.length, ROWS_ON_A_PHONE) && (
        <Link className={totalCount > nodes.length ? 'small' : 'small brief-rest'} href={path}>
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
  Table,
}: Drawn & {
  season: ShownSeason;
  stages: BriefStage[];
  asOf?: string;
}): ReactNode {
  if (stages.length === 0) return null;
  return (
    <div className="briefs">
      {stages.map((stage) => (
        <StageBrief key={stage.id} season={season} stage={stage} asOf={asOf} Table={Table} />
      ))}
    </div>
  );
}
