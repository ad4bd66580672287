import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isPublicAddress, readUrl } from './addresses';
import { GuardedClient } from './client';

const GUARDED = { ALLOW_PRIVATE_URLS: 'off' } as const;
const OPEN = { ALLOW_PRIVATE_URLS: 'on' } as const;

// These are only ever read as text. The specs that connect use a server of their own, on loopback.
describe('addresses', () => {
  test.each([
    '8.8.8.8',
    '172.32.0.1',
    '100.128.0.1',
    '2606:4700::1111',
    '::ffff:8.8.8.8',
    '64:ff9b::808:808',
  ])('%s is public', (address) => expect(isPublicAddress(address)).toBe(true));

  test.each([
    ...['0.0.0.0', '127.0.0.1', '127.9.9.9', '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
    ...['169.254.0.1', '100.64.0.1', '192.0.2.1', '198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
    ...['::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1', '2001::1'],
    ...['::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '64:ff9b::a00:1', '64:ff9b:1::1', '2002:a00:1::'],
    ...['', 'example.org'],
  ])('"%s" is not', (address) => expect(isPublicAddress(address)).toBe(false));

  test.each([
    ['push.example.org', 'not a URL'],
    ['http://push.example.org/', 'must begin with https://'],
    ['file:///notes.txt', 'must begin with https://'],
    ['https://ann:secret@push.example.org/', 'user name'],
    [`https://push.example.org/${'a'.repeat(2000)}`, '2000 characters'],
    ...['127.0.0.1', '2130706433', '0x7f.1', '127.1', '[::1]', '[::ffff:10.0.0.1]'].map((host) => [
      `https://${host}/`,
      'ALLOW_PRIVATE_URLS',
    ]),
  ])('refuses URL %#, and says why', (url, why) => {
    expect(readUrl(GUARDED, url, 'endpoint')).toMatchObject({
      error: { field: 'endpoint', message: expect.stringContaining(why) },
    });
  });

  test('the setting allows private hosts and plain HTTP, and no other scheme', () => {
    expect(readUrl(GUARDED, 'https://push.example.org/a', 'url').ok).toBe(true);
    expect(readUrl(OPEN, 'http://10.0.0.1/a', 'url').ok).toBe(true);
    expect(readUrl(OPEN, 'ftp://10.0.0.1/a', 'url').ok).toBe(false);
  });
});

describe('requests', () => {
  let server: Server;
  let client: GuardedClient;
  let connections: number;

  async function serve(listener: RequestListener) {
    connections = 0;
    server = createServer(listener).on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  }

  afterEach(async () => {
    client.close();
    server.closeAllConnections();
    await once(server.close(), 'close');
  });

  test.each(['127.0.0.1', 'localhost'])('no connection is made to %s', async (host) => {
    const port = await serve((_, response) => response.end());
    client = new GuardedClient(GUARDED);
    expect(await client.post(`https://${host}:${port}/`, {}, '')).toEqual({
      answered: false,
      refused: true,
      cause: expect.stringContaining(`${host} is not on the public internet`),
    });
    expect(connections).toBe(0);
  });

  test('where it is allowed, requests arrive, over one connection', async () => {
    const port = await serve((request, response) => request.pipe(response.writeHead(201)));
    client = new GuardedClient(OPEN);
    for (const text of ['one', 'two'])
      expect(await client.post(`http://127.0.0.1:${port}/`, {}, text)).toMatchObject({ status: 201, text });
    expect(connections).toBe(1);
  });

  test('a redirect is an answer, and is not followed', async () => {
    const paths: unknown[] = [];
    const port = await serve((request, response) => {
      paths.push(request.url);
      response.writeHead(307, { location: '/elsewhere' }).end();
    });
    client = new GuardedClient(OPEN);
    expect(await client.post(`http://127.0.0.1:${port}/here`, {}, '')).toMatchObject({ status: 307 });
    expect(paths).toEqual(['/here']);
  });

  test('an answer that never ends is cut off', async () => {
    const port = await serve((_, response) => response.write('x'.repeat(100_000)));
    client = new GuardedClient(OPEN);
    expect(await client.post(`http://127.0.0.1:${port}/`, {}, '')).toMatchObject({
      text: 'x'.repeat(16_384),
    });
  });

  test.each<[string, RequestListener]>([
    ['before', () => undefined],
    ['in the middle of', (_, response) => response.write('x')],
  ])('a server that falls silent %s its answer is given up', async (_, listener) => {
    const port = await serve(listener);
    client = new GuardedClient(OPEN, 200);
    expect(await client.post(`http://127.0.0.1:${port}/`, {}, '')).toEqual({
      answered: false,
      refused: false,
      cause: 'No answer within 0.2 s.',
    });
  });
});
