'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  SeasonEmbedLiveSubscription,
  StageEmbedLiveSubscription,
  type SeasonEmbedFragment,
  type StageEmbedFragment,
} from '@/generated/graphql';
import { cutOf } from './cut';
import { OverallTable } from './overall-table';
import { seasonPath, stagePath } from './paths';
import { StageTable } from './stage-table';

interface EmbedProps {
  kicker: string;
  title: string;
  /** The table's page on this site. */
  path: string;
  children: ReactNode;
}

/** A table by itself, for a frame in another site. */
function Embed({ kicker, title, path, children }: EmbedProps): ReactNode {
  return (
    <main className="embed stack-s">
      <div className="brief-head">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <bdi className="kicker">{kicker}</bdi>
      </div>
      {children}
      <a className="small soft" href={path} target="_blank" rel="noopener">
        Results and fixtures on Throwdown
      </a>
    </main>
  );
}

export function SeasonEmbed({ rendered }: { rendered: SeasonEmbedFragment }): ReactNode {
  const { id } = rendered;
  const { name, league, stages, standings } = useLive(
    SeasonEmbedLiveSubscription,
    { id },
    rendered,
    (pushed) => pushed.seasonUpdated,
  );
  return (
    <Embed kicker={league.name} title={name} path={seasonPath(league.slug, id)}>
      <OverallTable league={null} stages={stages} rows={standings.nodes} />
    </Embed>
  );
}

export function StageEmbed({ rendered }: { rendered: StageEmbedFragment }): ReactNode {
  const { id } = rendered;
  const stage = useLive(StageEmbedLiveSubscription, { id }, rendered, (pushed) => pushed.stageUpdated);
  const { season, standings } = stage;
  return (
    <Embed kicker={season.name} title={stage.name} path={stagePath(season.league.slug, season.id, id)}>
      <StageTable
        league={null}
        stage={stage}
        rows={standings.nodes}
        cut={cutOf(season, stage, standings.nodes)}
      />
    </Embed>
  );
}
