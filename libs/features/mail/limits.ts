import { DAY, HOUR, MINUTE } from '@throwdown/kernel';

/** After a refused login. fail2ban bans at 5 in 10 minutes, and this allows 2 to each of our two servers. */
export const LOGIN_REST_MS = 6 * MINUTE;

/** A mail that cannot be read is reported after this long, and from then on is tried this often. */
export const UNREADABLE_PATIENCE_MS = 10 * MINUTE;
export const UNREADABLE_KEPT_MS = 7 * DAY;

export const EXTENSION_MS = HOUR;
export const MAX_EXTENSIONS = 2;

/** For one player in one round. Past them a reply is still acted on, but a robot gets nothing more to answer. */
export const MAX_RECEIPTS = 10;
export const MAX_OTHER_ANSWERS = 3;

export const MAX_RESETS_A_DAY = 5;

/** How long a deleted account's address waits for an outgoing server that is down. */
export const FAREWELL_KEPT_MS = DAY;

/** How long links work, and how long a reply is remembered. */
export const KEPT_MS = 90 * DAY;
