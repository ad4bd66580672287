import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { StandingDetailsQuery } from '@/generated/graphql';
import { OwnPlace } from '@/organize/own-place';
import { Bracket } from '@/season/bracket';
import { CrossTable } from '@/season/cross-table';
import { cutOf } from '@/season/cut';
import { endOfDay } from '@/season/days';
import { RoundFixtures } from '@/season/fixtures';
import { FORMATS, type StageTab } from '@/season/formats';
import { loadSeason, stageOf } from '@/season/load';
import { stagePath } from '@/season/paths';
import { RankHistory } from '@/season/rank-history';
import { chosenRound, RoundTabs } from '@/season/round-tabs';
import { SeasonHead } from '@/season/season-head';
import { StageFacts } from '@/season/stage-facts';
import { StageTable } from '@/season/stage-table';
import { AsOf, TakeAway } from '@/season/take-away';
import { TieBreaks } from '@/season/tie-breaks';
import { qualificationText, stageLine, stagePhase } from '@/season/wording';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { describePage } from '@/ui/metadata';
import { Empty, Notice, Section, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';

type Props = RouteProps<'slug' | 'id' | 'stageId'>;

const VIEWS: Record<StageTab, string> = {
  table: 'Table',
  bracket: 'Bracket',
  fixtures: 'Fixtures',
  cross: 'Cross-table',
  ranks: 'Progress',
};

/** The largest round robin fits on one page, as its cross-table must. */
const ROWS = 128;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const season = await loadSeason(await params);
  const stage = stageOf(season, (await params).stageId);
  return describePage(
    `${stage.name} · ${season.name} · ${season.league.name}`,
    `${stageLine(stage)}. ${stagePhase(stage)}.`,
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
  const tabular = view !== 'bracket' && view !== 'fixtures';
  const asOf = tabular ? endOfDay(search.on, league.timeZone) : undefined;
  const table =
    tabular &&
    found((await query(StandingDetailsQuery, { id: stage.id, asOf, first: ROWS, after: search.after })).stage)
      .standings;
  const round = chosenRound(stage, search.round);
  const unfilled = stage.entrants.totalCount === 0;

  return (
    <>
      <SeasonHead season={season} title={stage.name} deck={stageLine(stage)} stageId={stage.id} />
      <div className="columns">
        <div className="page">
          <div className="stack">
            <Tabs
              label="View"
              tabs={views.map((each) => ({
                href: withSearch(path, { view: each, on: search.on }),
                label: VIEWS[each],
                current: each === view,
              }))}
            />
            {asOf && <Notice>As it stood at the end of {search.on}, with all corrections applied.</Notice>}
            {unfilled && (
              <Empty title="The field is still to come">
                {qualificationText(stage) ?? 'An organizer enters the players.'}
              </Empty>
            )}
            {view === 'bracket' && <Bracket stage={stage} />}
            {view === 'fixtures' && (
              <>
                <RoundTabs stage={stage} path={path} view={view} current={round} />
                <RoundFixtures stage={stage} number={round} paging={{ path, search }} />
              </>
            )}
            {table && !unfilled && (
              <>
                {view === 'table' && (
                  <StageTable
                    league={league}
                    stage={stage}
                    rows={table.nodes}
                    cut={search.after ? null : cutOf(season, stage, table.nodes)}
                  />
                )}
                {view === 'cross' && <CrossTable league={league} stage={stage} rows={table.nodes} />}
                {view === 'ranks' && <RankHistory league={league} rows={table.nodes} />}
                <Pager path={path} search={search} pageInfo={table.pageInfo} />
              </>
            )}
          </div>
          {table && view === 'table' && <TieBreaks stage={stage} rows={table.nodes} />}
        </div>
        <div className="page">
          {view === 'table' && !asOf && stage.currentRound && (
            <Section title={stage.status === 'FINISHED' ? 'The last round' : 'This round'}>
              <RoundFixtures
                stage={stage}
                number={stage.currentRound.number}
                more={withSearch(path, { view: 'fixtures' })}
              />
            </Section>
          )}
          <StageFacts stage={stage} />
          {league.viewerPlayer && <OwnPlace stage={stage} playerId={league.viewerPlayer.id} />}
          {tabular && <AsOf path={path} view={view} day={asOf && search.on} />}
          <TakeAway
            csvUrl={stage.standingsCsvUrl}
            asOf={asOf}
            embedPath={`/embed/stages/${stage.id}`}
            rows={stage.entrants.totalCount}
          />
        </div>
      </div>
    </>
  );
}
