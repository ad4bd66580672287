export { audit } from './audit';
export { BrowserSite, type BrowserSiteOptions, type VisitOptions } from './browser-site';
export { fill, HOSTILE_NAMES, press, sees } from './steps';
