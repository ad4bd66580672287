import { Agent } from 'node:http';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import type { Throw } from '../club';
import { exchange, loadPage } from './http';
import type { Lab } from '../lab';
import { check } from '../measure';

const THROW = `mutation ($input: ThrowSubmitInput!) {
  throwSubmit(input: $input) { position userErrors { code field message } }
}`;

/** A GraphQL client that costs much less than `fetch`, since it shares the machine with the server. */
export class Visitor {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly address: URL;

  constructor(
    private readonly lab: Lab,
    url: string,
    /** Where it claims to be. Reads wait for earlier writes from their own address. */
    private readonly from = '127.0.0.1',
  ) {
    this.address = new URL('/graphql', url);
    lab.afterwards(() => this.agent.destroy());
  }

  /** The answer, unparsed. It must have no errors and hold the `expected` text. */
  async send(query: string, variables: object, expected: string, token?: string): Promise<string> {
    const headers = {
      'content-type': 'application/json',
      'x-forwarded-for': this.from,
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const options = { method: 'POST', agent: this.agent, headers };
    const answer = (await exchange(this.address, options, JSON.stringify({ query, variables }))).text();
    check(
      answer.startsWith('{"data":') && answer.includes(expected),
      `${expected} in ${answer.slice(0, 300)}`,
    );
    return answer;
  }

  /** A page, which must hold the `expected` text. */
  async view(path: string, expected: string, token?: string): Promise<string> {
    const headers = {
      'x-forwarded-for': this.from,
      ...(token && { cookie: `throwdown_session=${token}` }),
    };
    return loadPage(new URL(path, this.address), expected, { agent: this.agent, headers });
  }

  /** As the player, whose token is their id if `Club.signIn` gave it. */
  throw({ playerId, ...input }: Throw, token = playerId): Promise<string> {
    return this.send(THROW, { input }, '"userErrors":[]', token);
  }

  /** Subscribes on a socket of its own. The function that it gives waits until the latest update holds a text. */
  watch(query: string, variables: Record<string, unknown>): (expected: string) => Promise<void> {
    const url = this.address.href.replace('http', 'ws');
    const socket = createClient({ url, webSocketImpl: WebSocket, retryAttempts: 0 });
    this.lab.afterwards(() => socket.dispose());
    let latest = '';
    let failure: string | undefined;
    let wake = (): void => undefined;
    socket.subscribe(
      { query, variables },
      {
        next(update) {
          latest = JSON.stringify(update);
          if (update.errors) failure = latest;
          wake();
        },
        error(error) {
          failure = JSON.stringify(error);
          wake();
        },
        complete: () => undefined,
      },
    );
    return async (expected) => {
      while (!latest.includes(expected)) {
        check(failure === undefined, `an update with ${expected}, and got ${failure}`);
        await new Promise<void>((resolve) => (wake = resolve));
      }
    };
  }
}
