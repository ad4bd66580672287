export { previewRatings, type RatingShift } from './preview';
export { ratingsFeature } from './ratings.module';
export { glickosOf, RatingRevisions, ratingsOf } from './tables';
export { ratingPoints } from './rows';
