import { implement } from '@throwdown/graphql';
import { hasRecord, Provenances } from './export-match';
import { ImportMatch } from './import-match';
import { ImportMatches } from './import-matches';

export const importsResolvers = implement('imports.graphql', import.meta.url, {
  Match: {
    coordinator: async ({ id, state }, _, { load }) =>
      state.mode === 'ONLINE' ? null : (await load(Provenances, id))?.coordinator,
    source: async ({ id }, _, { load }) => (await load(Provenances, id))?.source,
    recordCsvUrl: ({ id, state }, _, { link }) =>
      hasRecord(state) ? link(`/matches/${id}/record.csv`) : null,
  },
  Mutation: {
    matchImport: ImportMatch,
    matchesImport: ImportMatches,
  },
});
