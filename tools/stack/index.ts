export { inCheckout } from './checkout';
export { privateKafka, type PrivateKafka } from './kafka';
export { freePort } from './ports';
export { privatePostgres, type PrivatePostgres } from './postgres';
export { locate, requireAll, type Prerequisite } from './prerequisites';
export { scratchFolder, type Scratch } from './scratch';
export { runScript } from './script';
export { Service } from './service';
export { THROWDOWN, throwdownService, urlOf } from './throwdown';
