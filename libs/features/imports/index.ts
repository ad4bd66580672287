export { ImportMatch } from './import-match';
export { importsFeature } from './imports.module';
export { LeaguePastSeasons } from './past-seasons/past-seasons';
