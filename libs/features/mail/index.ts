export * from './mail.feature';
export { tidy } from './upkeep';
export { readMailbox } from './receiving';
export { mailReactor } from './reactor';
export { sendDueMail } from './sending';
