export { antesAndDividends, type Entry, entriesOf } from './entries';
export { add, formatFraction, fraction, type Fraction, parseFraction, toNumber, ZERO } from './fraction';
export { isProvisional } from './glicko2';
export { type Point, rate } from './history';
export {
  affectsRatings,
  byPlace,
  foldRatedMatch,
  type Place,
  type PlacedEvent,
  type RatedMatch,
} from './rated-match';
