import { mutate, query } from '@/api/browser';
import { ApiError } from '@/api/request';
import {
  PushKeyQuery,
  PushSubscriptionCreateMutation,
  PushSubscriptionDeleteMutation,
} from '@/generated/graphql';
import { readStored, store } from './stored';

/** Why this browser cannot be asked for push. */
export type Obstacle = 'no-https' | 'not-installed' | 'unsupported' | 'blocked';

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'no-https';
  if ('PushManager' in window && 'serviceWorker' in navigator)
    return Notification.permission === 'denied' ? 'blocked' : null;
  // Only Apple's browsers have this property. On a phone they offer push once the site is on the home screen.
  const inAppleTab = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  return inAppleTab ? 'not-installed' : 'unsupported';
}

function isMadeWith({ options }: PushSubscription, key: string): boolean {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll('-', '+').replaceAll('_', '/'));
}

async function subscribe(): Promise<void> {
  const [{ pushPublicKey }] = await Promise.all([
    query(PushKeyQuery, {}),
    navigator.serviceWorker.register('/service-worker.js'),
  ]);
  const { pushManager } = await navigator.serviceWorker.ready;
  const earlier = await pushManager.getSubscription();
  // A site that was restored from before it had keys has made new ones.
  if (earlier && !isMadeWith(earlier, pushPublicKey)) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushPublicKey,
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const { userErrors } = await mutate(PushSubscriptionCreateMutation, {
    endpoint: subscription.endpoint,
    p256dh,
    auth,
  });
  if (userErrors[0]) throw new ApiError(userErrors[0].message, userErrors[0].code);
}

async function unsubscribe(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Call it straight from a tap: Safari asks for permission only then. */
export async function turnPushOn(accountId: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return;
  await subscribe();
  store('push-account', accountId);
}

export async function turnPushOff(): Promise<void> {
  await mutate(PushSubscriptionDeleteMutation, {});
  store('push-account', null);
  await unsubscribe();
}

/**
 * Keeps push with whoever turned it on. They are subscribed afresh, since a new session has no subscription and a
 * browser may change its endpoint. For anyone else the browser drops it, with whatever is still on its way.
 */
export async function renewPush(accountId: string | null): Promise<void> {
  const owner = readStored('push-account');
  if (owner === null || findObstacle() !== null) return;
  if (owner !== accountId) return unsubscribe();
  if (Notification.permission !== 'granted') return store('push-account', null);
  await subscribe().catch((error: unknown) => {
    // The browser will not do it unasked, so the page must offer it again.
    if (error instanceof DOMException && error.name === 'NotAllowedError') store('push-account', null);
    else throw error;
  });
}
