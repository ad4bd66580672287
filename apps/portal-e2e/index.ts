export { audit } from './audit';
export { BrowserSite } from './browser-site';
export { fill, HOSTILE_NAMES, press, sees } from './steps';
