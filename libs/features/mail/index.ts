export * from './mail.module';
export { tidy } from './upkeep';
export { readMailbox } from './inbox/receiving';
export { sendDueMail } from './outbox/sending';
export { failingServers } from './servers';
