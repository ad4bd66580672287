export { Loader } from './loader';
export * from './notice';
export * from './notifications.module';
export * from './outbox/channel';
export { deliverDue, deliveryChore } from './outbox/deliver';
export { noticeReactor, notify, OUTBOX_TOPIC } from './outbox/notify';
export { backOffMs } from './outbox/queue';
export { findPeople, hashOf, type Person, type PersonRef } from './people/people';
export {
  isEnabled,
  mutedTopicsOf,
  type Preferences,
  savePreferences,
  wants,
  withChannel,
  withTimeZone,
} from './people/preferences';
export { Presences } from './people/presence';
export { tidyNotifications } from './upkeep';
export * from './views';
export { formatTime } from './writing';
