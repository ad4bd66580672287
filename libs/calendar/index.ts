export { instantOf, localDay, timeZoneSchema } from './local-time';
export * from './timing';
export * from './rounds';
