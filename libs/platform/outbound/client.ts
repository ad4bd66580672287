import { lookup } from 'node:dns';
import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { isPublicAddress, notPublic, type Policy, readUrl } from './addresses';

const TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 16_384;

/** What came of a request. Any status counts as an answer, a redirect's included. */
export type Answer =
  | {
      readonly answered: true;
      readonly status: number;
      readonly headers: IncomingHttpHeaders;
      /** The first 16 KB. */
      readonly text: string;
    }
  | {
      readonly answered: false;
      /** The guard would not connect, as opposed to a failure on the way. */
      readonly refused: boolean;
      readonly cause: string;
    };

class NotPublicError extends Error {}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
const publicLookup: LookupFunction = (host, options, done) =>
  lookup(host, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(addresses.every(isPublicAddress) ? null : new NotPublicError(notPublic(host)), found, family);
  });

async function readStart(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= MAX_ANSWER_BYTES) break;
  }
  return Buffer.concat(chunks).toString('utf8', 0, MAX_ANSWER_BYTES);
}

/** The one way to send anything to a URL that a user gave. It keeps connections open until it is closed. */
export class GuardedClient {
  private readonly plain: http.Agent;
  private readonly secure: https.Agent;

  constructor(
    private readonly policy: Policy,
    /** For the whole of a request, from the name's lookup to the answer's last byte. */
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    const options = { keepAlive: true, ...(policy.ALLOW_PRIVATE_URLS === 'off' && { lookup: publicLookup }) };
    this.plain = new http.Agent(options);
    this.secure = new https.Agent(options);
  }

  /** Never throws. */
  async post(address: string, headers: OutgoingHttpHeaders, body: Uint8Array | string): Promise<Answer> {
    // An IP address is connected to without a lookup, and the setting may have changed since the URL was stored.
    const url = readUrl(this.policy, address, 'url');
    if (!url.ok) return { answered: false, refused: true, cause: url.error.message };

    const signal = AbortSignal.timeout(this.timeoutMs);
    const [{ request }, agent] = url.value.protocol === 'https:' ? [https, this.secure] : [http, this.plain];
    try {
      const sent = request(url.value, { method: 'POST', headers, agent, signal });
      // Once the answer has begun, reading it fails with the same error.
      sent.on('error', () => undefined).end(body);
      const [response] = (await once(sent, 'response', { signal })) as [IncomingMessage];
      const text = await readStart(response);
      return { answered: true, status: response.statusCode ?? 0, headers: response.headers, text };
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      const cause = signal.aborted ? `No answer within ${this.timeoutMs / 1000} s.` : message || String(code);
      return { answered: false, refused: error instanceof NotPublicError, cause };
    }
  }

  /** Also ends the requests that are under way. */
  close(): void {
    this.plain.destroy();
    this.secure.destroy();
  }
}
