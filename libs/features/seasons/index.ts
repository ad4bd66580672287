export { CloseSeason, CreateSeason, StartSeason } from './season/season-commands';
export { seasonsFeature } from './seasons.module';
export { CreateStage } from './set-up/draft-commands';
export { forecast, type Forecast, NO_EFFECT } from './stage/forecast';
export { fixtureResults, RunStage } from './stage/reactions';
export { type SeasonEvent, seasonEvents } from './season/season-events';
export { STAGE_ALARM } from './stage/run-stage';
