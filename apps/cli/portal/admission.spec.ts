import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { admitPages } from './admission';
import { serveStaticFiles } from './static-files';

const NEVER = 2 ** 30;
const SCRIPT = 'console.log("Rock!");'.repeat(100);
const dir = mkdtempSync(join(tmpdir(), 'throwdown-'));
for (const folder of ['.next/static/chunks', 'public']) mkdirSync(join(dir, folder), { recursive: true });
writeFileSync(join(dir, '.next/static/chunks/app.js'), SCRIPT);
writeFileSync(join(dir, 'public/icon.svg'), '<svg/>');

let server;
afterEach(() => server.close().closeAllConnections());
afterAll(() => rmSync(dir, { recursive: true }));

/** A portal whose pages are rendered when the test ends their responses. */
async function portal(limits) {
  const renders = new Map();
  const pages = admitPages((request, response) => renders.set(request.url, response), {
    atOnce: 2,
    waiting: 2,
    waitMs: NEVER,
    turnMs: NEVER,
    ...limits,
  });
  server = createServer((await serveStaticFiles(dir)).use(pages));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const get = (path, options?) => fetch(`http://127.0.0.1:${server.address().port}${path}`, options);
  /** Resolves once the request has arrived. */
  async function ask(path, options?) {
    const arrived = once(server, 'request');
    const answer = get(path, options);
    answer.catch(() => undefined);
    const [, response] = await arrived;
    return { answer, closed: once(response, 'close') };
  }
  return { renders, get, ask };
}

async function expectBusy(answer) {
  expect(answer.status).toBe(503);
  expect(answer.headers.get('cache-control')).toBe('no-store');
  expect(await answer.text()).toContain(
    `http-equiv="refresh" content="${answer.headers.get('retry-after')}"`,
  );
}

test('a few pages render at once, the next wait in order, and the rest are refused', async () => {
  const { renders, get, ask } = await portal();
  const first = await ask('/a');
  for (const path of ['/b', '/c', '/d']) await ask(path);
  await expectBusy(await get('/e'));
  expect([...renders.keys()]).toEqual(['/a', '/b']);

  renders.get('/a').end('A');
  expect(await (await first.answer).text()).toBe('A');
  await first.closed;
  expect([...renders.keys()]).toEqual(['/a', '/b', '/c']);
});

test('a page that has waited too long is refused, and never rendered', async () => {
  const { renders, get, ask } = await portal({ atOnce: 1, waitMs: 1 });
  const first = await ask('/a');
  await expectBusy(await get('/b'));
  renders.get('/a').end();
  await first.closed;
  expect([...renders.keys()]).toEqual(['/a']);
});

test('a visitor who leaves the queue costs no render', async () => {
  const { renders, ask } = await portal({ atOnce: 1 });
  const leaving = new AbortController();
  const [first, second] = [await ask('/a'), await ask('/b', { signal: leaving.signal })];
  await ask('/c');
  leaving.abort();
  await second.closed;
  renders.get('/a').end();
  await first.closed;
  expect([...renders.keys()]).toEqual(['/a', '/c']);
});

test('a render that never ends does not keep the others out', async () => {
  const { renders, ask } = await portal({ atOnce: 1, turnMs: 1 });
  await ask('/a');
  await ask('/b');
  while (!renders.has('/b')) await new Promise(setImmediate);
  expect(renders.get('/a').writableEnded).toBe(false);
});

test('static files are served while pages are refused, compressed for those who can take it', async () => {
  const { get } = await portal({ waiting: 0 });
  await expectBusy(await get('/'));

  const path = '/_next/static/chunks/app.js';
  const script = await get(`${path}?v=1`);
  expect(await script.text()).toBe(SCRIPT);
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'content-type': 'text/javascript; charset=utf-8',
    'content-encoding': 'gzip',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  const plain = await get(path, { headers: { 'accept-encoding': 'identity' } });
  expect([plain.headers.get('content-encoding'), await plain.text()]).toEqual([null, SCRIPT]);

  const etag = (await get('/icon.svg')).headers.get('etag');
  expect((await get('/icon.svg', { headers: { 'if-none-match': etag }, cache: 'no-cache' })).status).toBe(
    304,
  );
});
