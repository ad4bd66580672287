export {
  instantOf,
  isTimeZone,
  localDay,
  localDateSchema,
  localTimeSchema,
  timeZoneSchema,
} from './local-time';
export * from './timing';
export * from './rounds';
