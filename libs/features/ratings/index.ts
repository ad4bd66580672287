export { END_OF_TIME, HistoryPages } from './histories';
export { previewRatings, type RatingShift } from './preview';
export { ratingsFeature } from './ratings.module';
export { PlayerRatings, type Rating, RatingPages, RatingsAsOf } from './tables';
