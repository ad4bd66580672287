import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  type ECDH,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const MAX_BODY_BYTES = 4096;
const DAY_SECONDS = 86_400;

export interface ReceivedPush {
  readonly headers: IncomingHttpHeaders;
  /** Whom the signature names as the sender. */
  readonly subject: string;
  readonly payload: { title: string; body: string; path: string; tag: string };
}

/** A browser's subscription, and all that reached it. */
export class TestDevice {
  readonly received: ReceivedPush[] = [];
  /** How many requests came for it, whatever they were answered. */
  requests = 0;
  /** Those that the sender is still waiting on. */
  unanswered = 0;
  /** The status that its service answers with. With null it never answers. */
  status: number | null = 201;
  private readonly keys: ECDH = createECDH('prime256v1');
  private readonly auth = randomBytes(16);

  constructor(
    readonly endpoint: string,
    readonly siteKey: string,
  ) {
    this.keys.generateKeys();
  }

  /** The input of `pushSubscriptionCreate`. */
  get subscription(): { endpoint: string; p256dh: string; auth: string } {
    const { endpoint, keys, auth } = this;
    return { endpoint, p256dh: keys.getPublicKey('base64url'), auth: auth.toString('base64url') };
  }

  /** RFC 8291, with none of the sender's code. */
  decrypt(body: Buffer): string {
    const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (secret: Buffer, withSalt: Buffer, info: Buffer | string, bytes: number): Buffer =>
      Buffer.from(hkdfSync('sha256', secret, withSalt, info, bytes));
    const parties = Buffer.concat([Buffer.from('WebPush: info\0'), this.keys.getPublicKey(), senderKey]);
    const secret = derive(this.keys.computeSecret(senderKey), this.auth, parties, 32);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    ).setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return padded.toString('utf8', 0, padded.lastIndexOf(2));
  }
}

/** RFC 8292. Gives the subject, if the request is signed for this service with the key that the device subscribed to. */
function checkSignature({ endpoint, siteKey }: TestDevice, authorization = ''): string {
  const [, header, claims = '', signature = '', key] =
    /^vapid t=(.+)\.(.+)\.(.+), *k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(siteKey, 'base64url');
  const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  if (
    key !== siteKey ||
    !verify('sha256', signed, { key: signer, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'))
  )
    throw new Error('It is not signed with the key of the subscription.');
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as {
    aud: string;
    exp: number;
    sub: string;
  };
  const left = exp - Date.now() / 1000;
  if (aud !== new URL(endpoint).origin || !(left > 0 && left <= DAY_SECONDS))
    throw new Error('The signature is for another service or another time.');
  return sub;
}

/** Stands in, on loopback, for a browser maker's push service and the devices behind it. */
export class TestPushService {
  private readonly devices = new Map<string, TestDevice>();
  private readonly server = createServer((request, response) => {
    this.take(request, response).catch((error: unknown) => response.writeHead(403).end(String(error)));
  });

  static async start(): Promise<TestPushService> {
    const service = new TestPushService();
    await once(service.server.listen(0, '127.0.0.1'), 'listening');
    return service;
  }

  device(siteKey: string): TestDevice {
    const path = `/${this.devices.size}`;
    const device = new TestDevice(
      `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`,
      siteKey,
    );
    this.devices.set(path, device);
    return device;
  }

  /** Drops every connection, with the requests that were never answered. */
  hangUp(): void {
    this.server.closeAllConnections();
  }

  async stop(): Promise<void> {
    this.hangUp();
    await once(this.server.close(), 'close');
  }

  private async take(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', headers } = request;
    const body = await buffer(request);
    const device = this.devices.get(url);
    if (!device) throw new Error('There is no such subscription.');
    device.requests += 1;
    device.unanswered += 1;
    response.on('close', () => (device.unanswered -= 1));
    if (device.status === null) return;
    if (device.status === 201) {
      if (
        body.length > MAX_BODY_BYTES ||
        headers['content-encoding'] !== 'aes128gcm' ||
        !/^\d+$/.test(String(headers['ttl']))
      )
        throw new Error('It is too large, or lacks its encoding or its TTL.');
      const subject = checkSignature(device, headers.authorization);
      device.received.push({
        headers,
        subject,
        payload: JSON.parse(device.decrypt(body)) as ReceivedPush['payload'],
      });
    }
    response.writeHead(device.status).end();
  }
}
