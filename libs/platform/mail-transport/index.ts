export { type Arrival, type Bookmark, Mailbox } from './mailbox';
export { type OutgoingMail, SmtpTransport, senderOf } from './smtp';
export { describeFailure } from './server';
