export { END_OF_TIME, HistoryPages } from './histories';
export { previewRatings, type RatingShift } from './preview';
export { ratingsFeature } from './ratings.feature';
export { PlayerRatings, type Rating, RatingPages, RatingsAsOf } from './tables';
