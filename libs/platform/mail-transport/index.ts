export { type Arrival, type Bookmark, Mailbox } from './mailbox';
export { type OutgoingMail, Outlet, type Sent, senderOf } from './outlet';
export { describeFailure } from './server';
