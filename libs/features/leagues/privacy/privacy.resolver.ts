import { implement } from '@throwdown/graphql';
import { RevokeKeys, viewerKey } from './keys';

export const privacyResolvers = implement('privacy.graphql', import.meta.url, {
  Query: {
    membersOnly: (_, __, { settings }) => settings.MEMBERS_ONLY === 'on',
  },
  League: {
    viewerScreenKey: ({ id }, _, context) => viewerKey(context, id, 'screen'),
  },
  Mutation: {
    leagueKeysRevoke: RevokeKeys,
  },
});
