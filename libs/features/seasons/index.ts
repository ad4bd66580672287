export { CreateStage, type NewStage } from './set-up/draft-commands';
export { FIXTURE } from './standings/fixture-matches';
export { forecast, type Forecast, NO_EFFECT } from './stage/forecast';
export { CloseSeason, CopySeason, CreateSeason, StartSeason } from './season/season-commands';
export { Seasons } from './season/season-queries';
export { seasonsFeature } from './seasons.module';
export { Fixtures, Stages } from './stage/stage-queries';
export { fixtureResults, RunStage } from './stage/reactions';
