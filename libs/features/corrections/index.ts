export { correctionsFeature } from './corrections.module';
