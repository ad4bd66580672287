import { Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { Context, Input } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import {
  type AccountChange,
  type Credentials,
  ResetPassword,
  type SignedIn,
  SignIn,
  SignOut,
  UpdateAccount,
} from './account-commands';
import { type Account, Accounts } from './accounts';
import { CreateGuest } from './guests';
import { CreateToken, type NewToken, RevokeToken } from './token-commands';
import { type PersonalToken, PersonalTokens } from './tokens';

/** Gives the browser the session that a command started. */
export async function signIn(
  context: Context,
  started: Promise<Result<SignedIn>>,
): Promise<Result<SignedIn>> {
  const result = await started;
  if (result.ok) context.setSession(result.value);
  return result;
}

@Resolver('Viewer')
export class AccountsResolver {
  @Query()
  async viewer(_: unknown, __: unknown, context: Context): Promise<Account | null> {
    const { accountId } = await context.caller();
    return accountId === null ? null : context.load(Accounts, accountId);
  }

  @Query()
  async viewerIsGuest(_: unknown, __: unknown, context: Context): Promise<boolean> {
    return (await context.caller()).guest === true;
  }

  @Query()
  signUpByInvitation(_: unknown, __: unknown, { platform }: Context): boolean {
    return platform.settings.SIGN_UP === 'invitation';
  }

  @ResolveField()
  async tokens({ id }: Account, _: unknown, context: Context): Promise<readonly PersonalToken[]> {
    return (await context.caller()).scopes.includes('ACCOUNT') ? context.load(PersonalTokens, id) : [];
  }

  @Mutation()
  sessionCreate(_: unknown, { input }: Input<Credentials>, context: Context): Promise<Result<object>> {
    return signIn(context, context.command(SignIn, { ...input, address: context.address }));
  }

  @Mutation()
  guestCreate(_: unknown, __: unknown, context: Context): Promise<Result<object>> {
    return signIn(context, context.command(CreateGuest, { address: context.address }));
  }

  @Mutation()
  async sessionDelete(_: unknown, __: unknown, context: Context): Promise<Result<object>> {
    const result = await context.command(SignOut, null);
    context.setSession(null);
    return result;
  }

  @Mutation()
  accountUpdate(_: unknown, { input }: Input<AccountChange>, context: Context): Promise<Result<object>> {
    return context.command(UpdateAccount, { ...input, address: context.address });
  }

  @Mutation()
  passwordReset(
    _: unknown,
    { input }: Input<{ token: string; password: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return signIn(context, context.command(ResetPassword, { ...input, address: context.address }));
  }

  @Mutation()
  async tokenCreate(_: unknown, { input }: Input<NewToken>, context: Context): Promise<Result<object>> {
    const created = await context.command(CreateToken, input);
    if (!created.ok) return created;
    const held = await context.load(PersonalTokens, (await context.caller()).accountId ?? '');
    return ok({ ...created.value, personalToken: held.find(({ id }) => id === created.value.tokenId) });
  }

  @Mutation()
  tokenRevoke(_: unknown, { input }: Input<{ tokenId: string }>, context: Context): Promise<Result<object>> {
    return context.command(RevokeToken, input);
  }
}
