export * from './mail.module';
export { tidy } from './upkeep';
export { readMailbox } from './inbox/receiving';
export { mailReactor } from './outbox/reactor';
export { sendDueMail } from './outbox/sending';
