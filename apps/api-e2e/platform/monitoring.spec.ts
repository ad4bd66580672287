import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Projection } from '@throwdown/consumers';
import { features } from '@throwdown/features';
import { Monitor, watchConsumers } from '@throwdown/monitoring';
import { TestSite, until } from '@throwdown/test-site';

let broken = true;
let reachable = true;

const fragile: Projection = {
  name: 'fragile',
  version: 1,
  tables: [],
  handles: features.flatMap(({ events = {} }) => Object.keys(events)),
  async apply() {
    if (broken) throw new Error('Cracked.');
  },
};
const monitor = new Monitor({ database: async () => reachable || Promise.reject(new Error('secret@host')) });
const server = createServer((request, response) => monitor.handle(request, response, () => response.end()));
let site: TestSite;

async function get(path: string): Promise<[number, string]> {
  const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  return [response.status, await response.text()];
}

beforeAll(async () => {
  site = await TestSite.start({
    features: [...features, { name: 'fragile', projections: [fragile] }],
    environment: { LOG_LEVEL: 'silent' },
  });
  watchConsumers(monitor.registry, site.platform);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(async () => {
  server.close().closeAllConnections();
  await site.stop();
});

test('a process without its database is alive but not ready', async () => {
  expect(await get('/readyz')).toEqual([200, '{"status":"ok"}']);
  reachable = false;
  expect(await get('/readyz')).toEqual([503, '{"status":"unavailable","failing":["database"]}']);
  expect(await get('/healthz')).toEqual([200, '{"status":"ok"}']);
});

test('a stopped projection shows with its lag, until it is mended', async () => {
  const { id } = await site.league();
  await expect(site.settle()).rejects.toThrow('Cracked.');
  const [head] = await site.platform.log.heads([id]);
  const [, stopped] = await get('/metrics');
  expect(stopped).toContain(`throwdown_consumer_lag_events{consumer="fragile"} ${head}\n`);
  expect(stopped).toContain('throwdown_consumer_stopped_leagues{consumer="fragile"} 1\n');

  broken = false;
  await until(async () => (await site.worker.consumers.lag()).length === 0);
  const [, mended] = await get('/metrics');
  expect(mended).toContain('throwdown_consumer_lag_events{consumer="fragile"} 0\n');
  expect(mended).toContain('throwdown_consumer_stopped_leagues{consumer="fragile"} 0\n');
});

test('requests are timed, and their paths are not published', async () => {
  await get('/reset/a-secret-link');
  const [, metrics] = await get('/metrics');
  expect(metrics).toContain('throwdown_http_request_duration_seconds_count{route="other",status="200"} 1');
  expect(metrics).not.toContain('a-secret-link');
});
