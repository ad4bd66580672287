import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { StartupError } from '@throwdown/settings';
// Pinned at 1.5.0, because 1.6.0 crashes Node 20.
import { tryLock } from 'fs-native-extensions';
import type { Database } from './database';
import { adaptPglite } from './pglite';

export class DataFolderLocked extends StartupError {}

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** Two processes on one folder lose rows. The system drops this lock with its process, so a kill leaves nothing stuck. */
function lock(folder: string): () => void {
  let descriptor: number;
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = fs.openSync(join(folder, 'lock'), 'a+');
  } catch (cause) {
    throw new StartupError(`DATA_DIR cannot be used: ${(cause as Error).message}.`, { cause });
  }
  const release = (): void => fs.closeSync(descriptor);
  if (tryLock(descriptor)) return release;
  release();
  throw new DataFolderLocked(
    `Another Throwdown process is using ${folder}. Stop it, or set another DATA_DIR.`,
  );
}

/** Made under another name first, so that a kill during the first start leaves no half-made database. */
async function create(path: string): Promise<void> {
  const draft = `${path}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    const file = join(draft, entry);
    if (!fs.statSync(file).isFile()) continue;
    const descriptor = fs.openSync(file, 'r+');
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
  }
  fs.renameSync(draft, path);
}

/**
 * As shipped, PGlite never syncs: it starts PostgreSQL with -F, and its file system has no fsync.
 * Giving it one leans on its internals, so its version is pinned and a spec watches for real syncs.
 */
async function openDurably(path: string): Promise<PGlite> {
  const pglite = await PGlite.create(path, {
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
  (pglite.Module as unknown as NodeFileSystem).NODEFS.stream_ops.fsync = ({ nfd }) => {
    // Windows cannot sync a folder.
    if (nfd !== undefined && (process.platform !== 'win32' || fs.fstatSync(nfd).isFile())) fs.fsyncSync(nfd);
    return 0;
  };
  return pglite;
}

export async function openDataFolder(folder: string): Promise<Database> {
  const release = lock(folder);
  try {
    const path = join(folder, 'database');
    if (!fs.existsSync(path)) await create(path);
    return adaptPglite(await openDurably(path), release);
  } catch (error) {
    release();
    throw error;
  }
}
