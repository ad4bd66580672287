export { webhooksFeature } from './webhooks.module';
export { WEBHOOKS_TOPIC } from './webhooks';
