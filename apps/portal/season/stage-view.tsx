'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  StageLiveSubscription,
  type RoundFixturesFragment,
  type StageLiveSubscriptionVariables,
  type StagePageFragment,
} from '@/generated/graphql';
import { chanceColumns, RaceBeside } from '@/race/race-table';
import { RaceView } from '@/race/race-view';
import { useRace } from '@/race/use-race';
import { SquadTable } from '@/squads/squad-table';
import { withSearch } from '@/ui/address';
import { dayText } from '@/ui/format';
import { Empty, Notice, Section, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Bracket } from '@/bracket/bracket';
import { EarlyRounds } from '@/bracket/early-rounds';
import { CrossTable } from './tables/cross-table';
import { cutOf } from './tables/cut';
import { DeadHeats } from './tables/dead-heats';
import { RoundFixtures } from './fixtures/fixtures';
import { FORMATS, type StageTab } from './formats';
import { stagePath } from './paths';
import { RankHistory } from './tables/rank-history';
import { chosenRound, RoundTabs } from './fixtures/round-tabs';
import { SeasonHead } from './season-head';
import type { ShownSeason } from './shown';
import { StageFacts } from './stage-facts';
import { StageTable } from './tables/stage-table';
import { TieBreaks } from './tables/tie-breaks';
import { qualificationText, stageLine } from './wording';

const VIEWS: Record<StageTab, string> = {
  table: 'Table',
  bracket: 'Bracket',
  fixtures: 'Fixtures',
  cross: 'Cross-table',
  ranks: 'Progress',
  race: 'Race',
};

interface StageProps {
  season: ShownSeason;
  view: StageTab;
  search: Record<string, string | undefined>;
  /** Those of the query that gave `rendered`. */
  variables: StageLiveSubscriptionVariables;
  rendered: StagePageFragment;
  /** The round that this view shows, if it shows one. */
  fixtures: RoundFixturesFragment | null;
  /** The viewer's next fixture. */
  next: ReactNode;
  /** The rest of the side column. */
  children: ReactNode;
}

export function StageView({
  season,
  view,
  search,
  variables,
  rendered,
  fixtures,
  next,
  children,
}: StageProps): ReactNode {
  const { league } = season;
  const { asOf } = variables;
  const stage = useLive(
    StageLiveSubscription,
    asOf ? null : variables,
    rendered,
    (pushed) => pushed.stageUpdated,
  );
  const views = FORMATS[stage.format].tabs;
  const path = stagePath(league.slug, season.id, stage.id);
  const table = stage.standings;
  const round = chosenRound(stage, search.round);
  const heats = stage.season.deadHeats.filter((heat) =>
    [heat.stage?.id, heat.playoff?.id].includes(stage.id),
  );
  const unfilled = stage.entrants.totalCount === 0;
  const race = useRace(stage, !asOf && (view === 'table' || view === 'bracket'));
  const bracket = { stage, rounds: stage.bracket ?? [], playerId: league.viewerPlayer?.id };
  const beside = (
    <RaceBeside league={league} stageId={stage.id} race={race} path={path} tabular={view === 'table'} />
  );

  return (
    <>
      <SeasonHead season={season} title={stage.name} deck={stageLine(stage)} stageId={stage.id} />
      {next}
      <div className={view === 'bracket' ? 'page' : 'columns'} data-prints={view}>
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
            {asOf && search.on && (
              <Notice>As it stood at the end of {dayText(search.on)}, with all corrections applied.</Notice>
            )}
            {!asOf && <DeadHeats heats={heats} />}
            {unfilled && (
              <Empty title="The field is still to come">
                {qualificationText(stage) ?? 'An organizer enters the players.'}
              </Empty>
            )}
            {view === 'bracket' && (
              <>
                <EarlyRounds {...bracket} more={withSearch(path, { view: 'fixtures' })} />
                <Bracket {...bracket} />
              </>
            )}
            {view === 'race' && !unfilled && <RaceView league={league} stage={stage} />}
            {view === 'fixtures' && (
              <>
                <RoundTabs stage={stage} path={path} view={view} current={round} />
                <RoundFixtures
                  stageId={stage.id}
                  rendered={fixtures}
                  number={round}
                  paging={{ path, search }}
                />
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
                    extra={chanceColumns(race)}
                  />
                )}
                {view === 'cross' && <CrossTable league={league} stage={stage} rows={table.nodes} />}
                {view === 'ranks' && <RankHistory league={league} rows={table.nodes} />}
                <Pager path={path} search={search} pageInfo={table.pageInfo} />
              </>
            )}
            {view === 'table' && beside}
          </div>
          {table && view === 'table' && <TieBreaks stage={stage} rows={table.nodes} />}
        </div>
        <div className={view === 'bracket' ? 'briefs' : 'page'}>
          {view === 'bracket' && beside}
          {view === 'table' && !asOf && stage.currentRound && (
            <Section title={stage.status === 'FINISHED' ? 'The last round' : 'This round'}>
              <RoundFixtures
                stageId={stage.id}
                rendered={fixtures}
                number={stage.currentRound.number}
                more={withSearch(path, { view: 'fixtures' })}
              />
            </Section>
          )}
          <SquadTable rows={stage.squadStandings} />
          <StageFacts stage={stage} />
          {children}
        </div>
      </div>
    </>
  );
}
