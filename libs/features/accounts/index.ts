export * from './accounts.module';
export { CreateAccount } from './account-commands';
export { FormerAddress } from './addresses';
export { createWalkIn } from './guests';
export { checkNext, IssueSignInLink } from './links/links';
export { IssuePasswordReset } from './reset-commands';
export { checkOwner, startSession } from './sessions/sessions';
export { FinishSingleSignOn } from './single-sign-on/commands';
export { Accounts, deleteAccount, findAccount, findAccountByEmail, SINGLE_SIGN_ON_ONLY } from './accounts';
export { signingIn, signingOut } from './accounts.resolver';
export { limitDaily, throttle } from './throttle';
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
