export { honoursFeature } from './honours.module';
