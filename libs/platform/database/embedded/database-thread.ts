// The thread that runs an embedded site's PGlite. It tells its parent null once it serves, and why if it cannot go on.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { Caretaker } from './caretaker';
import { openDurably } from './durable';
import { createDatabase } from './empty-database';
import type { Notice, ThreadData } from './messages';
import { isOutOfSpace } from './reserve';
import { servePglite } from './server';
import { describeFullDisk, Storage } from './storage';

const { folder, port, notices, written } = workerData as ThreadData;
const parent = parentPort as MessagePort;
const path = join(folder, 'database');
const tell = (notice: Notice): void => notices.postMessage(notice);

function giveUp(reason: string): never {
  parent.postMessage(reason);
  process.exit(1);
}

/** PGlite swallows the exception by which PostgreSQL gives up, as when its log cannot grow, and then spins for ever. */
function watch(line: string): void {
  if (line.includes('automatic recovery in progress'))
    tell({ severity: 'warn', message: 'The site was not stopped cleanly, and is recovering', fields: {} });
  const reason = /^\S+ \S+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  if (reason !== undefined) giveUp(/No space left/.test(reason) ? describeFullDisk(folder) : `${reason}.`);
}

try {
  if (!existsSync(path)) await createDatabase(path);
} catch (error) {
  if (!isOutOfSpace(error)) throw error;
  rmSync(`${path}.new`, { recursive: true, force: true });
  giveUp(describeFullDisk(folder));
}
const storage = new Storage(folder, written, tell);
storage.interceptWrites();
const pglite = await openDurably(path, watch);
const stop = servePglite(pglite, port, (connection) => new Caretaker(folder, connection, storage, tell));
parent.once('message', async () => {
  await stop();
  await pglite.close();
  process.exit(0);
});
parent.postMessage(null);
