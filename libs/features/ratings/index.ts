export { previewRatings, type RatingShift } from './preview';
export { ratingsFeature } from './ratings.module';
export { ratingsOf } from './tables';
export { ratingPoints } from './rows';
