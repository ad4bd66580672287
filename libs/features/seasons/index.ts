export { addSeason, CloseSeason, CreateSeason, startDrafts, StartSeason } from './season/season-commands';
export { seasonsFeature } from './seasons.module';
export { CreateStage, createStage } from './set-up/draft-commands';
export { undoDraw } from './set-up/undo-draw';
export { forecast, type Forecast, NO_EFFECT } from './stage/forecast';
export { fixtureResults, RunStage } from './stage/reactions';
export { type SeasonEvent, seasonEvents } from './season/season-events';
export { act, loadSeasonStages, playedIn, STAGE_ALARM } from './stage/run-stage';
export { ofSeason, seasonCommand, type SeasonId } from './finders';
export { seasonPath, stagePath } from './paths';
export { LeagueSeasons, Seasons, type SeasonView } from './season/season-queries';
export {
  Fixtures,
  fixtureView,
  type FixtureView,
  SeasonStages,
  type StageRow,
  StageRows,
  Stages,
  type StageView,
} from './stage/stage-queries';
export { championIdsOf, podiumOf } from './standings/champions';
export { fixtureIdOf } from './stage/origin';
export { findPlayed } from './standings/fixture-matches';
export { StageStandings, StoredTables } from './standings/queries';
export { crowned, type Season, seasons as seasonStream } from './season/season';
export { membersAs, type SquadEvent, squadEvents, type Squads, squadStream } from './squads/squads';
