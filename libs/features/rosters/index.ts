export { rosterSquads } from './entries';
export { rostersFeature } from './rosters.module';
