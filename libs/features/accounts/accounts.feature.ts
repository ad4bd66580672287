import { HOUR } from '@throwdown/kernel';
import type { Feature } from '@throwdown/runtime';
import * as accountCommands from './account-commands';
import * as accounts from './accounts';
import { AccountsResolver } from './accounts.resolver';
import * as guests from './guests';
import { migrations } from './migrations';
import { typeDefs } from './schema';
import { forgetOldAttempts } from './throttle';
import * as tokenCommands from './token-commands';
import * as tokens from './tokens';

export const accountsFeature: Feature = {
  name: 'accounts',
  migrations,
  operations: [accountCommands, tokenCommands, guests, accounts, tokens],
  typeDefs,
  resolvers: [AccountsResolver],
  entities: { Viewer: accounts.Accounts },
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
