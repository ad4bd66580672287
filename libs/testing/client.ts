import type { Refusal } from '@throwdown/kernel';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

// Specs reach into answers freely.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Data = any;

export interface Answer {
  readonly data?: Data;
  readonly errors?: readonly { message: string; extensions?: Data }[];
  readonly extensions?: Data;
}

export interface Feed {
  /** All that has come so far. */
  readonly received: Answer[];
  close(): Promise<void>;
}

/** Talks to a site over HTTP and WebSocket, as one person. */
export class Client {
  constructor(
    /** The site's address, with no path. */
    readonly url: string,
    readonly token?: string,
  ) {}

  async send(query: string, variables?: object, headers?: Record<string, string>): Promise<Answer> {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
      body: JSON.stringify({ query, variables }),
    });
    return (await response.json()) as Answer;
  }

  /** The data of an operation that must have no errors. */
  async query(query: string, variables?: object, headers?: Record<string, string>): Promise<Data> {
    const { data, errors } = await this.send(query, variables, headers);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** The payload of a mutation, carried out or not. */
  async attempt(name: string, input: object, selection = ''): Promise<Data> {
    const type = await this.inputType(name);
    const document = `mutation ($input: ${type}!) { ${name}(input: $input) { ${selection} userErrors { code field message } } }`;
    return (await this.query(document, { input }))[name];
  }

  /** The payload of a mutation that must be carried out. */
  async mutate(name: string, input: object, selection = ''): Promise<Data> {
    const payload = await this.attempt(name, input, selection);
    if (payload.userErrors.length > 0)
      throw new Error(`${name} was refused: ${JSON.stringify(payload.userErrors)}`);
    return payload;
  }

  /** The user error of a mutation that must be refused. */
  async refusal(name: string, input: object): Promise<Refusal> {
    const { userErrors } = await this.attempt(name, input);
    if (userErrors.length === 0) throw new Error(`${name} was not refused.`);
    return userErrors[0];
  }

  /** A file that the site serves, or its refusal. */
  async download(path: string): Promise<{ status: number; bytes: Buffer }> {
    const headers: Record<string, string> = this.token ? { authorization: `Bearer ${this.token}` } : {};
    const response = await fetch(this.url + path, { headers });
    return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
  }

  subscribe(query: string, variables?: Record<string, unknown>): Feed {
    const socket = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      retryAttempts: 0,
      connectionParams: this.token ? { authorization: `Bearer ${this.token}` } : {},
    });
    const received: Answer[] = [];
    socket.subscribe(
      { query, variables },
      {
        next: (answer) => received.push(answer as Answer),
        error: (errors) =>
          received.push({ errors: Array.isArray(errors) ? errors : [{ message: 'The socket closed.' }] }),
        complete: () => undefined,
      },
    );
    return { received, close: async () => socket.dispose() };
  }

  private async inputType(mutation: string): Promise<string> {
    if (!inputTypes.has(mutation)) {
      const { __type } = await this.query(
        '{ __type(name: "Mutation") { fields { name args { type { name ofType { name } } } } } }',
      );
      for (const { name, args } of __type.fields)
        inputTypes.set(name, args[0]?.type.name ?? args[0]?.type.ofType.name);
    }
    const type = inputTypes.get(mutation);
    if (!type) throw new Error(`There is no mutation ${mutation}.`);
    return type;
  }
}

const inputTypes = new Map<string, string>();
