import { implement } from '@throwdown/graphql';
import { NO_EFFECT } from '@throwdown/seasons';
import { PreviewCorrection } from './preview';

export const previewResolvers = implement('correction-preview.graphql', import.meta.url, {
  Query: {
    async correctionPreview(_, { input }, { command }) {
      const preview = await command(PreviewCorrection, input);
      return preview.ok
        ? { ...preview.value, userErrors: [] }
        : { ...NO_EFFECT, warnings: [], reopens: false, ratings: [], userErrors: [preview.error] };
    },
  },
});
