export { type WebhookEvent, webhookEvents, webhookStream } from './events';
export { webhooksFeature } from './webhooks.module';
export { WEBHOOKS_TOPIC } from './webhooks';
