export { readUrl } from './addresses';
export { type Answer, GuardedClient } from './client';
