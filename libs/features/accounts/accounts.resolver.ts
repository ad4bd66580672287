import { type Context, implement } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { CommandType } from '@throwdown/runtime';
import { SignIn, UpdateAccount } from './account-commands';
import { type Account, Accounts, InvitationNeeded } from './accounts';
import { CreateGuest } from './guests';
import { ResetPassword } from './reset-commands';
import { SignOut } from './sessions/sessions';
import { CreateToken, RevokeToken } from './token-commands';
import { PersonalTokens, type SignedIn } from './tokens';

declare module '@throwdown/graphql' {
  interface Models {
    Viewer: Account;
  }
}

/** A mutation that gives the browser the session that its command starts. */
export function signingIn<Input, Value extends object>(
  type: CommandType<Input, Value>,
): (input: Input, context: Context) => Promise<Result<Value>> {
  return async (input, context) => {
    const result = await context.command(type, input);
    const { token, lifetimeMs = 0 }: Partial<SignedIn> = result.ok ? result.value : {};
    if (token) context.setSession({ token, lifetimeMs });
    return result;
  };
}

/** A mutation that takes the browser's session away if its command succeeds. */
export function signingOut<Input, Value>(
  type: CommandType<Input, Value>,
): (input: Input, context: Context) => Promise<Result<Value>> {
  return async (input, context) => {
    const result = await context.command(type, input);
    if (result.ok) context.setSession(null);
    return result;
  };
}

export const accountsResolvers = implement('accounts.graphql', import.meta.url, {
  Query: {
    async viewer(_, __, { caller, load }) {
      const { accountId } = await caller();
      return accountId === null ? null : load(Accounts, accountId);
    },
    viewerIsGuest: async (_, __, { caller }) => (await caller()).guest === true,
    signUpByInvitation: (_, __, { query }) => query(InvitationNeeded, null),
  },
  Viewer: {
    __load: Accounts,
    tokens: async ({ id }, _, { caller, load }) =>
      (await caller()).scopes.includes('ACCOUNT') ? load(PersonalTokens, id) : [],
  },
  Mutation: {
    sessionCreate: signingIn(SignIn),
    guestCreate: signingIn(CreateGuest),
    passwordReset: signingIn(ResetPassword),
    sessionDelete: signingOut(SignOut),
    accountUpdate: UpdateAccount,
    tokenCreate: CreateToken,
    tokenRevoke: RevokeToken,
  },
});
