export { CreateStage, type NewStage } from './draft-commands';
export { FIXTURE } from './standings/fixture-matches';
export { forecast, type Forecast, NO_EFFECT } from './forecast';
export { CloseSeason, CopySeason, CreateSeason, StartSeason } from './season-commands';
export { Seasons } from './season-queries';
export { seasonsFeature } from './seasons.feature';
export { Fixtures, Stages } from './stage-queries';
export { fixtureResults, RunStage } from './reactions';
