export { audit } from './audit';
export { BrowserSite } from './browser-site';
export { dayAfter, inDays } from './days';
export { confirm, fill, HOSTILE_NAMES, PHONE, press, sees } from './steps';
