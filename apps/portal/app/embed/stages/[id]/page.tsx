import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { StageSeasonQuery, StandingsQuery } from '@/generated/graphql';
import { cutOf } from '@/season/cut';
import { Embed } from '@/season/embed';
import { loadSeason, stageOf } from '@/season/load';
import { stagePath } from '@/season/paths';
import { StageTable } from '@/season/stage-table';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Standings');

export default async function EmbeddedStage({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const season = await loadSeason(found((await query(StageSeasonQuery, { id })).stage).season);
  const stage = stageOf(season, id);
  const { standings } = found((await query(StandingsQuery, { id, first: 128 })).stage);
  const { slug } = season.league;
  return (
    <Embed slug={slug} kicker={season.name} title={stage.name} path={stagePath(slug, season.id, id)}>
      <StageTable
        league={null}
        stage={stage}
        rows={standings.nodes}
        cut={cutOf(season, stage, standings.nodes)}
      />
    </Embed>
  );
}
