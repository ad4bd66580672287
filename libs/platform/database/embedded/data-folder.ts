import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { StartupError } from '@throwdown/settings';
import { dieWith, startThread } from '@throwdown/threads';
// Pinned at 1.5.0, because 1.6.0 crashes Node 20.
import { tryLock } from 'fs-native-extensions';
import type { Logger } from 'pino';
import type { Database } from '../database';
import { connectToPglite } from './client';
import type { Notice, ThreadData } from './messages';
import { isOutOfSpace } from './reserve';
import { endIfHung } from './watchdog';

const HUNG_MS = 120_000;

interface FolderOptions {
  readonly logger?: Logger;
  /** How long the database may show no sign of life before the process is ended. */
  readonly hungMs?: number;
}

export class DataFolderLocked extends StartupError {}

/** Two processes on one folder lose rows. The system drops this lock with its process, so a kill leaves nothing stuck. */
function lock(folder: string): () => void {
  let descriptor: number;
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = fs.openSync(join(folder, 'lock'), 'a+');
  } catch (cause) {
    if (isOutOfSpace(cause)) throw new StartupError(`The disk that holds ${folder} is full.`, { cause });
    throw new StartupError(`DATA_DIR cannot be used: ${(cause as Error).message}.`, { cause });
  }
  const release = (): void => fs.closeSync(descriptor);
  try {
    if (tryLock(descriptor)) return release;
  } catch (error) {
    // That is how Windows says that the lock is held.
    if ((error as NodeJS.ErrnoException).code !== 'EBUSY') throw error;
  }
  release();
  throw new DataFolderLocked(
    `Another Throwdown process is using ${folder}. Stop it, or set another DATA_DIR.`,
  );
}

/** PGlite in a folder, on a thread of its own, so that no statement holds up the thread that takes requests. */
export async function openDataFolder(
  folder: string,
  { logger, hungMs = HUNG_MS }: FolderOptions = {},
): Promise<Database> {
  const release = lock(folder);
  const { port1, port2 } = new MessageChannel();
  const notices = new MessageChannel();
  notices.port2.on('message', ({ severity, fields, message }: Notice) => logger?.[severity](fields, message));
  const written = new BigInt64Array(new SharedArrayBuffer(8));
  const thread = startThread(import.meta.url, 'database-thread', {
    workerData: { folder, port: port1, notices: notices.port1, written } satisfies ThreadData,
    transferList: [port1, notices.port1],
    // Little that this thread allocates outlives a statement.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  try {
    const [failure] = (await once(thread, 'message')) as [string | null];
    if (failure !== null) throw new StartupError(`The database in ${folder} cannot be opened: ${failure}`);
  } catch (error) {
    await thread.terminate();
    release();
    throw error;
  }
  const letGo = dieWith(thread, 'The embedded database');
  const { answered, ...db } = connectToPglite(port2, async () => {
    letGo();
    thread.postMessage('close');
    await once(thread, 'exit');
    stopWatching();
    release();
  });
  const stopWatching = endIfHung(() => {
    const replies = answered();
    return replies === null ? null : replies + Number(Atomics.load(written, 0));
  }, hungMs);
  return db;
}
