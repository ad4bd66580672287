export { type Entry, entriesOf, type Merges } from './entries';
export { add, formatFraction, fraction, parseFraction, toNumber, ZERO } from './fraction';
export {
  afterPeriod,
  type Encounter,
  type Glicko,
  isProvisional,
  NEWCOMER,
  PROVISIONAL_ABOVE,
  winChance,
} from './glicko2';
export { type Point, rate } from './history';
export {
  affectsRatings,
  byPlace,
  foldRatedMatch,
  type Place,
  type PlacedEvent,
  type RatedMatch,
  RATING_EVENT_TYPES,
  type RatingEvent,
} from './rated-match';
