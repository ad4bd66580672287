export { instantOf, localDateSchema, localDay, localTimeSchema, timeZoneSchema } from './local-time';
export * from './timing';
