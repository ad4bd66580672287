export { exportsFeature } from './exports.module';
