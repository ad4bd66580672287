export { rostersFeature } from './rosters.feature';
