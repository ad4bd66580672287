export { type Arrival, type Bookmark, Mailbox } from './mailbox';
export { type OutgoingMail, Outlet, type Sent, senderOf } from './smtp';
export { describeFailure } from './server';
