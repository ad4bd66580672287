import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { MessageChannel } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { type Database, openPostgres, raw, sql } from '.';
import { connectToPglite } from './embedded/client';
import { servePglite } from './embedded/server';
import { allowingSlices } from './embedded/slices';

const CACHE = new URL('../../../.cache/', import.meta.url);

const unique = (): string => randomBytes(8).toString('hex');

/** An empty PGlite's files, made once for each version, since that takes seconds. */
async function emptyPglite(): Promise<Blob> {
  const { dependencies } = JSON.parse(
    readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
  );
  const file = new URL(`pglite-${dependencies['@electric-sql/pglite']}.tar`, CACHE);
  if (!existsSync(file)) {
    const pglite = await PGlite.create();
    const draft = new URL(unique(), CACHE);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
    renameSync(draft, file);
    await pglite.close();
  }
  return new Blob([readFileSync(file)]);
}

const spare: PGlite[] = [];

/** An empty PGlite in memory, on this thread. Closing it empties it for the next spec, which is far quicker than starting another. */
export async function testPglite(): Promise<Database> {
  const pglite =
    spare.pop() ??
    (await PGlite.create({ ...allowingSlices(PGlite.defaultStartParams), loadDataDir: await emptyPglite() }));
  const { port1, port2 } = new MessageChannel();
  servePglite(pglite, port1);
  return connectToPglite(port2, async () => {
    port2.close();
    for (const step of ['drop schema public cascade', 'create schema public', 'discard all', 'checkpoint'])
      await pglite.exec(step);
    // PostgreSQL keeps a timer of 10 seconds for its statistics, which would hold the process open.
    (pglite.Module as unknown as { _clear_setitimer(): void })._clear_setitimer();
    spare.push(pglite);
  });
}

/** The URL of a new, empty database on the PostgreSQL that `npm run test:full` starts. */
export async function testPostgresUrl(): Promise<string> {
  const serverUrl = process.env['TEST_DATABASE_URL'];
  if (!serverUrl) throw new Error('TEST_DATABASE_URL is not set. Run this spec with `npm run test:full`.');
  const name = `test_${unique()}`;
  const server = openPostgres(serverUrl);
  await server.query(sql`create database ${raw(name)}`);
  await server.close();
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

/** PostgreSQL under `npm run test:full`, and otherwise PGlite: the same specs hold for both. */
export async function testDatabase(): Promise<Database> {
  return process.env['TEST_DATABASE_URL'] ? openPostgres(await testPostgresUrl()) : testPglite();
}
