import { implement } from '@throwdown/graphql';
import { ImportResults } from './import-results';

export const resultsResolvers = implement('results.graphql', import.meta.url, {
  Mutation: { resultsImport: ImportResults },
});
