import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { RunningStageQuery, type SeasonFragment, type StageFragment } from '@/generated/graphql';
import { loadOrganizedSeason, loadPickable } from '@/organize/load';
import { RunningStage } from '@/organize/running-stage';
import { RunningTools } from '@/organize/stage-tools';
import { nextMonday } from '@/season/days';
import { loadRound, stageOf } from '@/season/load';
import { managePath, stagePath } from '@/season/paths';
import { chosenRound } from '@/season/fixtures/round-tabs';
import { stageLine } from '@/season/wording';
import { loadCandidates, loadEntrants } from '@/set-up/load';
import { StageForm } from '@/set-up/stage-form';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Notice, PageHead } from '@/ui/page';
import { Time } from '@/ui/time';

export const metadata = privatePage('Manage a stage');

async function Draft({
  season,
  stage,
}: {
  season: SeasonFragment;
  stage: StageFragment;
}): Promise<ReactNode> {
  const [candidates, entered] = await Promise.all([
    loadCandidates(season.league.slug),
    loadEntrants(stage.id),
  ]);
  const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]));
  const entrants = entered.flatMap(({ id }) => byId.get(id) ?? []);
  return (
    <StageForm
      season={season}
      stage={stage}
      candidates={candidates}
      entrants={entrants}
      startDate={nextMonday(season.league.timeZone)}
    />
  );
}

async function Running(props: {
  season: SeasonFragment;
  stage: StageFragment;
  search: Record<string, string | undefined>;
}): Promise<ReactNode> {
  const { season, stage, search } = props;
  const entrants = search.view === 'entrants';
  const [page, pickable, fixtures] = await Promise.all([
    query(RunningStageQuery, { id: stage.id, entrants, after: entrants ? search.after : undefined }),
    entrants ? loadPickable(season.league.slug) : null,
    entrants ? null : loadRound(stage.id, chosenRound(stage, search.round), search),
  ]);
  return <RunningStage {...props} stage={found(page.stage)} pickable={pickable} fixtures={fixtures} />;
}

export default async function ManageStage(props: RouteProps<'slug' | 'id' | 'stageId'>): Promise<ReactNode> {
  const params = await props.params;
  const season = await loadOrganizedSeason(params);
  const { slug } = season.league;
  const stage = stageOf(season, params.stageId);
  const draft = stage.status === 'DRAFT' || stage.status === 'WAITING';
  return (
    <>
      <PageHead
        kicker={
          <Link href={managePath(slug, season.id)}>
            <bdi>{season.name}</bdi>
          </Link>
        }
        title={<bdi>{stage.name}</bdi>}
        deck={stageLine(stage)}
      >
        <Link className="button quiet small" href={stagePath(slug, season.id, stage.id)}>
          Public page
        </Link>
        {!draft && !season.closedAt && <RunningTools stage={stage} />}
      </PageHead>
      {stage.pausedUntil && (
        <Notice>
          Paused until <Time at={stage.pausedUntil} />.
        </Notice>
      )}
      {draft ? (
        <Draft season={season} stage={stage} />
      ) : (
        <Running season={season} stage={stage} search={await readSearch(props)} />
      )}
    </>
  );
}
