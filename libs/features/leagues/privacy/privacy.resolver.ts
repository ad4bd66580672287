import { implement, onlyFor, pageOf, readPage } from '@throwdown/graphql';
import { RevokeKeys, viewerKey } from './keys';
import { AuthorNames } from '../members/authors';
import { type Visit, Visits } from './visits';

declare module '@throwdown/graphql' {
  interface Models {
    AdministratorVisit: Visit;
  }
}

export const privacyResolvers = implement('privacy.graphql', import.meta.url, {
  Query: {
    membersOnly: (_, __, { settings }) => settings.MEMBERS_ONLY === 'on',
  },
  League: {
    viewerScreenKey: ({ id }, _, context) => viewerKey(context, id, 'screen'),
    administratorVisits: onlyFor('ORGANIZER', async ({ id }, args, { load }) =>
      pageOf(await load(Visits, id), readPage(args, 'number', 'string'), (visit) => [
        -visit.startedAt.getTime(),
        visit.id,
      ]),
    ),
  },
  AdministratorVisit: {
    administratorName: ({ accountId, leagueId }, _, { load }) =>
      accountId ? load(AuthorNames, { accountId, leagueId }) : null,
  },
  Mutation: {
    leagueKeysRevoke: RevokeKeys,
  },
});
