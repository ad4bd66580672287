import { HOUR } from '@throwdown/kernel';
import { type Answer, GuardedClient } from '@throwdown/outbound';
import { digest } from '@throwdown/runtime';
import { linkTo, type Settings } from '@throwdown/settings';
import { LRUCache } from 'lru-cache';
import type { VapidKeys } from 'web-push';
import type { Subscription } from './subscriptions';

const ENCODING = 'aes128gcm';
/** Even at four bytes a character these fit the 4 KB that every push service takes. */
const MAX_CHARACTERS = { title: 150, body: 500 };

export interface Push {
  readonly title: string;
  readonly body: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** A push replaces an earlier one with the same topic, both at the push service and on the screen. */
  readonly topic: string;
  /** Wakes a phone that is saving its battery. */
  readonly urgent: boolean;
  /** How long the push service may keep it for a device that is offline. */
  readonly ttlMs: number;
}

function shorten(text: string, limit: number): string {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : text;
}

/** Whom a push service may contact about this site. It must be an HTTPS URL or an address. */
function subjectOf(settings: Settings): string {
  const { protocol, origin, hostname } = new URL(linkTo(settings, '/'));
  return protocol === 'https:' ? origin : `mailto:postmaster@${hostname}`;
}

/** Outlives a sender. A signature lasts 12 hours, and Apple asks that it be renewed at most hourly. */
const signatures = new LRUCache<string, string>({ max: 100, ttl: 3 * HOUR });

/** Encrypts pushes for a browser (RFC 8291), signs them as this site (RFC 8292) and posts them (RFC 8030). */
export class PushSender {
  private readonly client: GuardedClient;

  constructor(
    private readonly settings: Settings,
    private readonly keys: VapidKeys,
  ) {
    this.client = new GuardedClient(settings);
  }

  async send({ endpoint, p256dh, auth }: Subscription, push: Push): Promise<Answer> {
    const { encrypt } = await import('web-push');
    // The push service can read a header, and need not learn which match it is about.
    const tag = digest(`${auth} ${push.topic}`).slice(0, 32);
    const payload = JSON.stringify({
      title: shorten(push.title, MAX_CHARACTERS.title),
      body: shorten(push.body, MAX_CHARACTERS.body),
      path: push.path,
      tag,
    });
    const headers = {
      authorization: await this.signature(new URL(endpoint).origin),
      'content-type': 'application/octet-stream',
      'content-encoding': ENCODING,
      ttl: Math.max(0, Math.floor(push.ttlMs / 1000)),
      urgency: push.urgent ? 'high' : 'normal',
      topic: tag,
    };
    return this.client.post(endpoint, headers, encrypt(p256dh, auth, payload, ENCODING).cipherText);
  }

  close(): void {
    this.client.close();
  }

  private async signature(service: string): Promise<string> {
    const { getVapidHeaders } = await import('web-push');
    const { publicKey, privateKey } = this.keys;
    const key = `${publicKey} ${service}`;
    const known = signatures.get(key);
    if (known) return known;
    const made = getVapidHeaders(
      service,
      subjectOf(this.settings),
      publicKey,
      privateKey,
      ENCODING,
    ).Authorization;
    signatures.set(key, made);
    return made;
  }
}
