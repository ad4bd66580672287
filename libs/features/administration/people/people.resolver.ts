import { implement } from '@throwdown/graphql';
import { readRankedPage } from '../paging';
import { AddFounder, RemoveFounder, SuspendAccount, UnsuspendAccount } from './account-commands';
import { AddAdministrator, ClaimAdministration, LinkWorks, RemoveAdministrator } from './administrators';
import { type AccountRecord, AccountRecordPage, AccountRecords } from './records';

declare module '@throwdown/graphql' {
  interface Models {
    AccountRecord: AccountRecord;
  }
}

export const peopleResolvers = implement('people.graphql', import.meta.url, {
  Query: {
    administratorLinkWorks: (_, { token }, { query }) => query(LinkWorks, token),
  },
  Administration: {
    accounts: (_, args, { query }) => query(AccountRecordPage, { ...args, page: readRankedPage(args) }),
  },
  AccountRecord: { __load: AccountRecords },
  Mutation: {
    administratorClaim: ClaimAdministration,
    administratorAdd: AddAdministrator,
    administratorRemove: RemoveAdministrator,
    accountSuspend: SuspendAccount,
    accountUnsuspend: UnsuspendAccount,
    founderAdd: AddFounder,
    founderRemove: RemoveFounder,
  },
});
