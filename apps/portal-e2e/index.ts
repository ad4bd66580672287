export { audit } from './audit';
export { BrowserSite } from './browser-site';
export { confirm, fill, HOSTILE_NAMES, PHONE, press, sees } from './steps';
