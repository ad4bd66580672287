import { implement } from '@throwdown/graphql';
import { signingIn } from './accounts.resolver';
import { RequestSignInLink, RequestVerification, UseSignInLink } from './links/link-commands';
import { SignInLinkByToken } from './links/links';
import { ResetLinkWorks } from './reset-commands';
import { EndSessions, isInSessionOf, ProofNeeded, SessionsOf } from './sessions/sessions';
import { StartSingleSignOn } from './single-sign-on/commands';

export const signingInResolvers = implement('signing-in.graphql', import.meta.url, {
  Query: {
    signInMethods: (_, __, { settings: { OIDC_ISSUER, OIDC_NAME, OIDC_ONLY, SMTP_URL } }) => ({
      password: OIDC_ONLY === 'off',
      mailedLink: OIDC_ONLY === 'off' && SMTP_URL !== undefined,
      singleSignOn: OIDC_ISSUER ? OIDC_NAME : null,
    }),
    signInLink: async (_, { token }, { query, caller }) =>
      query(SignInLinkByToken, { token, caller: await caller() }),
    resetLinkWorks: (_, { token }, { query }) => query(ResetLinkWorks, token),
  },
  Viewer: {
    async sessions({ id }, _, { query, caller }) {
      const asker = await caller();
      return isInSessionOf(asker, id) ? query(SessionsOf, asker) : [];
    },
    proofNeeded: async (_, __, { query, caller }) => query(ProofNeeded, await caller()),
  },
  Mutation: {
    signInLinkRequest: RequestSignInLink,
    signInLinkUse: signingIn(UseSignInLink),
    emailVerificationRequest: RequestVerification,
    singleSignOnStart: StartSingleSignOn,
    sessionsEnd: EndSessions,
  },
});
