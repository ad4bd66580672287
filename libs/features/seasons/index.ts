export { CreateStage, type NewStage, StartStage } from './draft-commands';
export type { SeasonEvent, StageEvent } from './events';
export { FIXTURE } from './fixture-matches';
export { forecast, type Forecast, NO_EFFECT } from './forecast';
export { CloseSeason, CopySeason, CreateSeason, StartSeason } from './season-commands';
export { LeagueSeasons, Seasons, type SeasonView } from './season-queries';
export { seasonsFeature } from './seasons.feature';
export { AddEntrant, MoveFixture, SubstituteEntrant, WithdrawEntrant } from './stage-commands';
export { Fixtures, type FixtureView, SeasonStages, Stages, type StageView } from './stage-queries';
