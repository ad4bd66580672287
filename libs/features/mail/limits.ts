import { DAY, HOUR, MINUTE } from '@throwdown/kernel';

/** A round shorter than this is live play, and needs no mail. */
export const LIVE_MS = 5 * MINUTE;

/** A reminder goes this long before a deadline, or when a quarter of a shorter wait is left. */
export const REMINDER_LEAD_MS = 3 * HOUR;
/** It also covers the recipient's other deadlines within this time. */
export const REMINDER_HORIZON_MS = DAY;

export const FIRST_RETRY_MS = 15_000;
export const LONGEST_RETRY_MS = HOUR;
export const GIVE_UP_MS = 3 * DAY;

export const EXTENSION_MS = HOUR;
export const MAX_EXTENSIONS = 2;

/** For one player in one round. Past them a reply is still acted on, but a robot gets nothing more to answer. */
export const MAX_RECEIPTS = 10;
export const MAX_OTHER_ANSWERS = 3;

export const MAX_RESETS_A_DAY = 5;

/** How long links work, and how long the queue remembers what it has sent. */
export const KEPT_MS = 90 * DAY;
