export { ImportMatch } from './import-match';
export { importsFeature } from './imports.module';
