export { publishedGames } from './published';
export { type GameRecord, readRecord, type RecordOptions } from './read-record';
export { type RecordContext, refereeRecord } from './referee-record';
export { type Scorecard, scoreRecord } from './score';
export { writeRecord } from './write-record';
export { readRecords } from './read-records';
export type { PastResult, Problem } from './results/past-result';
export { readResults } from './results/read-results';
