import { randomUUID } from 'node:crypto';
import { Client, type Data } from '@throwdown/testing';
import type { Site } from './site';

const RETRY_MS = 300;

export type Someone = Pick<Client, 'token'>;

/** An api that is gone, or one that has lost its database or its disk. Any other error is a finding. */
function isOutage(error: unknown): boolean {
  return /fetch failed|terminated|INTERNAL_SERVER_ERROR|DISK_FULL/.test(String(error));
}

/** Calls a site as a careful client would: at each api in turn, with one idempotency key, until it has an answer. */
export class Callers {
  /** When each api, by its address, was last sent a throw that it acknowledged. */
  readonly tookThrowAt = new Map<string, number>();
  /** How many requests were sent again. */
  retries = 0;
  private turn = 0;
  private onThrow = (): void => undefined;

  constructor(private readonly site: Site) {}

  /** Resolves in the instant that a throw is acknowledged, which is when it is easiest to lose. */
  nextThrow(): Promise<void> {
    return new Promise((resolve) => (this.onThrow = resolve));
  }

  query(query: string, variables: object): Promise<Data> {
    return this.persist({}, (client) => client.query(query, variables));
  }

  /** The payload, or null if the mutation was refused with one of the `excused` codes. */
  async mutate(
    caller: Someone,
    name: string,
    input: object,
    selection = '',
    excused: readonly string[] = [],
  ): Promise<Data> {
    const keyed = { ...input, idempotencyKey: randomUUID() };
    const payload = await this.persist(caller, async (client) => {
      const sentAt = Date.now();
      const answer = await client.attempt(name, keyed, selection);
      if (answer.commitment) {
        this.tookThrowAt.set(client.url, sentAt);
        this.onThrow();
      }
      return answer;
    });
    const [refusal] = payload.userErrors;
    if (!refusal) return payload;
    if (excused.includes(refusal.code)) return null;
    throw new Error(`${name} ${JSON.stringify(input)} was refused: ${refusal.code}, ${refusal.message}`);
  }

  private async persist({ token }: Partial<Someone>, call: (client: Client) => Promise<Data>): Promise<Data> {
    const { apis } = this.site.parts;
    for (let turn = this.turn++; ; turn++) {
      try {
        return await call(new Client((apis[turn % apis.length] ?? apis[0]).url, token));
      } catch (error) {
        if (!isOutage(error)) throw error;
      }
      this.retries++;
      await this.site.pause(RETRY_MS);
    }
  }
}
