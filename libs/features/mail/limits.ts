import { DAY, HOUR } from '@throwdown/kernel';

export const EXTENSION_MS = HOUR;
export const MAX_EXTENSIONS = 2;

/** For one player in one round. Past them a reply is still acted on, but a robot gets nothing more to answer. */
export const MAX_RECEIPTS = 10;
export const MAX_OTHER_ANSWERS = 3;

export const MAX_RESETS_A_DAY = 5;

/** How long links work, and how long a reply is remembered. */
export const KEPT_MS = 90 * DAY;
