// The thread that runs an embedded site's PGlite. It tells its parent null once it serves, and why if it cannot go on.
import { existsSync } from 'node:fs';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openDurably } from './durable';
import { createDatabase } from './empty-database';
import { servePglite } from './server';

const { path, port } = workerData as { path: string; port: MessagePort };
const parent = parentPort as MessagePort;

/** PGlite swallows the exception by which PostgreSQL gives up, as when its log cannot grow, and then spins for ever. */
function watch(line: string): void {
  const reason = /^\S+ \S+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  if (reason === undefined) return;
  parent.postMessage(`${reason}.`);
  process.exit(1);
}

if (!existsSync(path)) await createDatabase(path);
const pglite = await openDurably(path, watch);
servePglite(pglite, port);
parent.once('message', () => void pglite.close().then(() => process.exit(0)));
parent.postMessage(null);
