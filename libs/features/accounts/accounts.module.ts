import { Module } from '@nestjs/common';
import { HOUR } from '@throwdown/kernel';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as accountCommands from './account-commands';
import * as accounts from './accounts';
import { accountsResolvers } from './accounts.resolver';
import * as guests from './guests';
import * as addresses from './addresses';
import * as linkCommands from './links/link-commands';
import * as links from './links/links';
import * as resetCommands from './reset-commands';
import * as sessions from './sessions/sessions';
import { signingInResolvers } from './signing-in.resolver';
import * as singleSignOn from './single-sign-on/commands';
import { migrations } from './migrations';
import * as standing from './standing';
import { tables } from './table-uses';
import { forgetOldAttempts } from './throttle';
import * as tokenCommands from './token-commands';
import * as tokens from './tokens';

@Module({
  providers: [
    ...handlersIn(accountCommands, tokenCommands, guests, accounts, tokens, standing),
    ...handlersIn(resetCommands, linkCommands, links, addresses, sessions, singleSignOn),
  ],
})
class AccountsModule {}

export const accountsFeature: Feature = {
  name: 'accounts',
  module: AccountsModule,
  migrations,
  tables,
  graphql: [accountsResolvers, signingInResolvers],
  workerChores: (platform) => [
    {
      name: 'forget expired tokens, attempts and guests',
      everyMs: HOUR,
      run: () =>
        Promise.all([
          tokens.forgetExpiredTokens(platform),
          forgetOldAttempts(platform),
          guests.forgetOldGuests(platform),
        ]),
    },
  ],
};
