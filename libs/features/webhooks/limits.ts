import { DAY, HOUR } from '@throwdown/kernel';

export const MAX_WEBHOOKS = 10;
/** How long a replaced secret goes on signing. */
export const OLD_SECRET_MS = DAY;
/** How many finished deliveries a webhook's log keeps. */
export const LOGGED = 500;
/** Tests and redeliveries of one webhook. */
export const MANUAL_PER_MINUTE = 10;
/** The longest that a receiver can ask to be left alone. */
export const LONGEST_WAIT_MS = HOUR;

/** A chat post that could not be made in this time is dropped. */
export const POST_LIFE_MS = DAY;
/** A result that is entered later than this after it was played is history. */
export const NEWS_MS = 7 * DAY;
export const RESULTS_IN_A_POST = 10;
/** A room is reminded only of a deadline that was set at least this far ahead. */
export const SLOW_CLOCK_MS = HOUR;
