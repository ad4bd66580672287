import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { freePort } from './ports';

export interface Delivery {
  readonly recipients: readonly string[];
  readonly source: Buffer;
}

/** An SMTP server on loopback that hands each mail to `deliver`, and relays nothing. */
export class PrivateSmtp {
  /** Recipients that it refuses, with the SMTP code to answer. */
  readonly refusals = new Map<string, number>();
  private server?: SMTPServer;

  private constructor(
    private readonly port: number,
    private readonly deliver: (delivery: Delivery) => Promise<void>,
  ) {}

  /** It is not started. */
  static async prepare(deliver: (delivery: Delivery) => Promise<void>): Promise<PrivateSmtp> {
    return new PrivateSmtp(await freePort(), deliver);
  }

  get url(): string {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    const server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onRcptTo: ({ address }, _, done) => {
        const responseCode = this.refusals.get(address);
        done(
          responseCode ? Object.assign(new Error(`No such user as ${address}`), { responseCode }) : undefined,
        );
      },
      onData: (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        buffer(stream)
          .then((source) => this.deliver({ recipients, source }))
          .then(() => done(), done);
      },
    });
    // A client that hangs up is no fault of the server.
    server.on('error', () => undefined);
    await new Promise<void>((resolve) => server.listen(this.port, '127.0.0.1', resolve));
    this.server = server;
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server) await new Promise<void>((resolve) => server.close(resolve));
  }
}
