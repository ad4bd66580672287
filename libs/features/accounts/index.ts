export * from './accounts.feature';
export { CreateAccount, IssuePasswordReset, type SignUp } from './account-commands';
export { type Account, Accounts, checkPassword, deleteAccount } from './accounts';
export { signIn } from './accounts.resolver';
export { throttle } from './throttle';
export { liveTokens } from './tokens';
export { accountHolders } from './views';
