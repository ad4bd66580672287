import { DAY, HOUR, MINUTE } from '@throwdown/kernel';

export const DEFAULT_LIFE_MS = 3 * DAY;
/** How long the outbox remembers a row after it has expired. */
export const REMEMBERED_MS = 7 * DAY;

export const FIRST_RETRY_MS = 15_000;
export const LONGEST_RETRY_MS = HOUR;
export const GIVE_UP_MS = 3 * DAY;

/** A notice is held back only if that leaves this long before its deadline. */
export const TIME_TO_ACT_MS = HOUR;
/** How long before quiet hours a deadline that falls in them is recalled. */
export const BEFORE_QUIET_MS = 30 * MINUTE;
/** A reminder also covers the person's other deadlines within this time. */
export const REMINDER_HORIZON_MS = DAY;
/** This many notices that are due at once go as one digest. */
export const DIGEST_FROM = 4;

export const LISTED_AT_MOST = 50;
export const LISTED_MS = 30 * DAY;

/** A presence outlives the process that held it by this long at most. */
export const PRESENCE_MS = 30_000;
/** A board that has been in view for longer is taken for a screen that was left on. */
export const LONGEST_LOOK_MS = 2 * HOUR;
