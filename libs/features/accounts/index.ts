export * from './accounts.module';
export { CreateAccount, IssuePasswordReset } from './account-commands';
export { Accounts, checkPassword, deleteAccount, findAccountByEmail } from './accounts';
export { signingIn } from './accounts.resolver';
export { throttle } from './throttle';
export { liveTokens } from './tokens';
export { accountHolders } from './views';
export * from './hooks';
export {
  accountStandings,
  administratorIds,
  isSuspended,
  setAdministrator,
  setSuspended,
  Suspended,
} from './standing';
