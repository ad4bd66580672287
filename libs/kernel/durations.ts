// In milliseconds, as every time is. A day here is 24 hours: local days are the calendar library's.
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
