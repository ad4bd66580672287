export { type Findings, verifyLeague } from './league-check';
export { verifySite } from './site-check';
export * from './verification.module';
