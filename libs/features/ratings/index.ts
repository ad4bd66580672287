export { previewRatings, type RatingShift } from './preview';
export { ratingsFeature } from './ratings.feature';
export { PlayerRatings, type Rating, RatingPages, RatingsAsOf } from './tables';
