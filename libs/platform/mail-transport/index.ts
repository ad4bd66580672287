export { diagnoseMail, type MailFailure } from './diagnosis';
export { type Bookmark, Mailbox } from './mailbox';
export { type OutgoingMail, type Sent, SmtpTransport, senderOf } from './smtp';
