export { type Findings, LeagueCheck, verifyLeague } from './league-check';
export { verifySite } from './site-check';
export * from './verification.module';
