export { correctionsFeature } from './corrections.feature';
