import { implement, onlyFor } from '@throwdown/graphql';
import { MailOfLeague, MailStatuses } from './overview';
import { SubmitByLink, ThrowLinkByToken } from './play/throw-links';
import { RequestPasswordReset, SendInvitations } from './recipients/invitation-commands';
import { AcceptInvitation, PreferencesFor, UpdatePreferences } from './recipients/preference-commands';

export const mailResolvers = implement('mail.graphql', import.meta.url, {
  Query: {
    mailService: (_, __, { settings }) => ({
      sends: settings.SMTP_URL !== undefined,
      readsReplies: settings.IMAP_URL !== undefined,
    }),
    mailPreferences: async (_, { token }, { query, caller }) =>
      query(PreferencesFor, { token, caller: await caller() }),
    throwLink: (_, { token }, { query }) => query(ThrowLinkByToken, token),
  },
  League: {
    mail: onlyFor('ORGANIZER', async ({ leagueId }, _, { settings, query, caller }) =>
      settings.SMTP_URL ? query(MailOfLeague, { leagueId, accountId: (await caller()).accountId }) : null,
    ),
  },
  Player: {
    mailStatus: onlyFor('ORGANIZER', ({ id, leagueId }, _, { load }) =>
      load(MailStatuses, { leagueId, playerId: id }),
    ),
  },
  Mutation: {
    invitationsSend: SendInvitations,
    invitationAccept: AcceptInvitation,
    passwordResetRequest: RequestPasswordReset,
    mailPreferencesUpdate: UpdatePreferences,
    throwLinkSubmit: SubmitByLink,
  },
});
