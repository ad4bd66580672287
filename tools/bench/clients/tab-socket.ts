import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';
import { portalOperation } from './portal-operations';

const PING_MS = 10_000;
/** A message's id and type come within this many bytes. */
const HEAD = 80;

/** The portal's subscriptions that should be open, each with its variables. */
export type Wanted = Readonly<Record<string, object | false | undefined>>;

type Listener = (name: string, message: Buffer) => void;

// All tabs use the same ids, so that they are sent the same bytes and a bare broadcast can stand in for the site.
const ids = new Map<string, string>();

function idOf(name: string): string {
  const id = ids.get(name) ?? randomUUID();
  ids.set(name, id);
  return id;
}

/**
 * A tab's one socket, which speaks graphql-transport-ws. It searches updates without parsing them, since a thousand of
 * these share one thread where real tabs would each have a phone.
 */
export class TabSocket {
  private readonly listeners = new Set<Listener>();
  private readonly open = new Map<string, string>();
  private readonly latest = new Map<string, Buffer>();
  private readonly waiting = new Set<() => void>();
  private readonly pings = setInterval(() => this.send({ type: 'ping' }), PING_MS);
  private failure?: Error;

  private constructor(
    private readonly socket: WebSocket,
    private readonly onSend: (message: string) => void,
  ) {
    socket.on('message', (message: Buffer) => this.receive(message));
    socket.on('error', (error) => this.fail(error.message));
    socket.on('close', (code, reason) => {
      clearInterval(this.pings);
      this.fail(`it closed with ${code} ${String(reason)}`);
    });
  }

  static async connect(
    url: string,
    headers: Record<string, string>,
    onSend: (message: string) => void,
  ): Promise<TabSocket> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
    await once(socket, 'open');
    const connected = new TabSocket(socket, onSend);
    connected.send({ type: 'connection_init' });
    await once(socket, 'message');
    return connected;
  }

  /** Opens and closes subscriptions until just these are open. */
  follow(wanted: Wanted): void {
    for (const [id, name] of this.open) {
      if (wanted[name]) continue;
      this.open.delete(id);
      this.send({ id, type: 'complete' });
    }
    for (const [name, variables] of Object.entries(wanted)) {
      const id = idOf(name);
      if (!variables || this.open.has(id)) continue;
      this.open.set(id, name);
      this.send({
        id,
        type: 'subscribe',
        payload: { query: portalOperation(`${name}Subscription`), variables },
      });
    }
  }

  /** Tells of each update, and gives the way to stop. */
  onUpdate(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  holds(name: string, text: string): boolean {
    return this.latest.get(name)?.includes(text) ?? false;
  }

  /** Waits until a subscription's latest update holds a text. */
  shows(name: string, text: string): Promise<void> {
    return this.until(() => this.holds(name, text));
  }

  /** Waits until every open subscription has had its first update. */
  settled(): Promise<void> {
    return this.until(() => [...this.open.values()].every((name) => this.latest.has(name)));
  }

  close(): void {
    this.socket.terminate();
  }

  private until(done: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        if (this.failure) reject(this.failure);
        else if (done()) resolve();
        else return;
        this.waiting.delete(look);
      };
      this.waiting.add(look);
      look();
    });
  }

  private send(message: object): void {
    const text = JSON.stringify(message);
    this.onSend(text);
    this.socket.send(text);
  }

  private receive(message: Buffer): void {
    const head = message.toString('latin1', 0, HEAD);
    const name = this.open.get(/"id":"([^"]+)"/.exec(head)?.[1] ?? '');
    if (name === undefined) return;
    if (!head.includes('"type":"next"') || message.includes('"errors":['))
      return this.fail(`${name} was sent ${message.toString().slice(0, 400)}`);
    this.latest.set(name, message);
    for (const listener of this.listeners) listener(name, message);
    for (const look of this.waiting) look();
  }

  private fail(reason: string): void {
    this.failure ??= new Error(`A tab's socket failed: ${reason}`);
    for (const look of this.waiting) look();
  }
}
