export { rostersFeature } from './rosters.module';
