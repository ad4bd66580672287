import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from './ports';

/** Stands before a server on loopback, and can fail as a network does: nothing passes, and nothing is closed. */
export class SilentProxy {
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (client) =>
    this.accept(client),
  );
  private silent = false;

  private constructor(
    readonly port: number,
    private readonly target: number,
  ) {}

  static async before(target: number): Promise<SilentProxy> {
    const proxy = new SilentProxy(await freePort(), target);
    await once(proxy.server.listen(proxy.port, '127.0.0.1'), 'listening');
    return proxy;
  }

  /** Open connections go dead for good, and so do those that are made before `restore`. */
  silence(): void {
    this.silent = true;
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  restore(): void {
    this.silent = false;
  }

  async close(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private accept(client: Socket): void {
    this.keep(client);
    if (this.silent) return void client.resume();
    const server = connect({ host: '127.0.0.1', port: this.target, allowHalfOpen: true, noDelay: true });
    this.keep(server);
    this.pass(client, server);
    this.pass(server, client);
  }

  private keep(socket: Socket): void {
    this.sockets.add(socket);
    socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
  }

  private pass(from: Socket, to: Socket): void {
    const reset = (): void => void to.destroy();
    from.on('error', reset).pipe(to);
    to.on('unpipe', () => from.off('error', reset));
  }
}
