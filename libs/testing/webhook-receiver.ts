import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Data } from './client';

export interface ReceivedPost {
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: string;
  readonly json: Data;
}

/** A stand-in on loopback for an integrator's server or a chat service. It keeps every request, however it answers. */
export class WebhookReceiver {
  readonly received: ReceivedPost[] = [];
  answer: (response: ServerResponse, post: ReceivedPost) => unknown = (response) => response.end('ok');

  private readonly server = createServer((request, response) => {
    text(request).then(
      (body) => {
        const headers = request.headers as Record<string, string>;
        const post = { path: request.url ?? '', headers, body, json: JSON.parse(body) };
        this.received.push(post);
        this.answer(response, post);
      },
      () => response.destroy(),
    );
  });

  static async start(): Promise<WebhookReceiver> {
    const receiver = new WebhookReceiver();
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  answerWith(status: number, headers: Record<string, string> = {}, body = ''): void {
    this.answer = (response) => response.writeHead(status, headers).end(body);
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}
