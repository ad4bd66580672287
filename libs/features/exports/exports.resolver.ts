import { implement } from '@throwdown/graphql';

export const exportsResolvers = implement('exports.graphql', import.meta.url, {
  League: {
    resultsCsvUrl: ({ slug }, _, { link }) => link(`/leagues/${slug}/results.csv`),
    playersCsvUrl: ({ slug }, _, { link }) => link(`/leagues/${slug}/players.csv`),
    fixturesCsvUrl: ({ slug }, _, { link }) => link(`/leagues/${slug}/fixtures.csv`),
    throwsCsvUrl: ({ slug }, _, { link }) => link(`/leagues/${slug}/throws.csv`),
  },
});
