import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { UpNext } from '@/bracket/up-next';
import { StagePageQuery, UpNextQuery } from '@/generated/graphql';
import { OwnPlace } from '@/organize/own-place';
import { AsOf, NoSuchDay } from '@/league/as-of';
import { OverlayLink } from '@/overlay/overlay-link';
import { endOfDay } from '@/season/days';
import { FORMATS, isShownAsBracket } from '@/season/formats';
import { loadRound, loadSeason, stageOf } from '@/season/load';
import { stagePath } from '@/season/paths';
import { chosenRound } from '@/season/fixtures/round-tabs';
import { StageView } from '@/season/stage-view';
import { TakeAway } from '@/season/take-away';
import { stageLine, stagePhase } from '@/season/wording';
import { previewOf } from '@/share/preview';
import { readSearch, type RouteProps } from '@/ui/address';
import { describePage } from '@/ui/metadata';

type Props = RouteProps<'slug' | 'id' | 'stageId'>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const season = await loadSeason(await params);
  const stage = stageOf(season, (await params).stageId);
  return describePage(
    `${stage.name} · ${season.name} · ${season.league.name}`,
    `${stageLine(stage)}. ${stagePhase(stage)}.`,
    await previewOf(season.league.slug, 'stage', stage.id),
  );
}

export default async function StagePage(props: Props): Promise<ReactNode> {
  const params = await props.params;
  const season = await loadSeason(params);
  const { league } = season;
  const stage = stageOf(season, params.stageId);
  const search = await readSearch(props);
  const views = FORMATS[stage.format].tabs;
  const view = views.find((each) => each === search.view) ?? views[0];
  const path = stagePath(league.slug, season.id, stage.id);
  const tabular = view !== 'bracket' && view !== 'fixtures' && view !== 'race';
  const asOf = tabular ? endOfDay(search.on, league.timeZone) : undefined;
  const variables = { id: stage.id, tabular, asOf, after: tabular ? search.after : undefined };
  const playerId =
    stage.status === 'DRAFT' || stage.status === 'WAITING' || asOf ? undefined : league.viewerPlayer?.id;
  const [page, fixtures, own] = await Promise.all([
    query(StagePageQuery, variables),
    view === 'fixtures'
      ? loadRound(stage.id, chosenRound(stage, search.round), search)
      : view === 'table' && !asOf && stage.currentRound
        ? loadRound(stage.id, stage.currentRound.number, 'brief')
        : null,
    playerId ? query(UpNextQuery, { id: stage.id, playerId }) : null,
  ]);
  return (
    <StageView
      season={season}
      view={view}
      search={search}
      variables={variables}
      rendered={found(page.stage)}
      fixtures={fixtures}
      next={playerId && <UpNext stageId={stage.id} playerId={playerId} rendered={own?.stage ?? null} />}
    >
      {league.viewerPlayer && <OwnPlace slug={league.slug} stage={stage} playerId={league.viewerPlayer.id} />}
      {tabular && <NoSuchDay day={search.on} asOf={asOf} />}
      {tabular && <AsOf path={path} keep={{ view }} day={asOf && search.on} timeZone={league.timeZone} />}
      <TakeAway
        csvUrl={stage.standingsCsvUrl}
        asOf={asOf}
        day={search.on}
        slug={(await props.params).slug}
        embedPath={`/embed/stages/${stage.id}`}
        view={isShownAsBracket(stage) ? (view === 'table' ? 'table' : 'bracket') : undefined}
        printable={view === 'bracket'}
        rows={stage.entrants.totalCount}
      />
      {stage.status !== 'FINISHED' && <OverlayLink slug={league.slug} of="stages" id={stage.id} />}
    </StageView>
  );
}
