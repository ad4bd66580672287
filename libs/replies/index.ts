export { readIntent } from './intent';
export { MAX_MAIL_BYTES, readHeaders, readReply, type Reply } from './read-reply';
export { referenceLine, replyTokenOf } from './tokens';
