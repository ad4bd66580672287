import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { allowingSlices } from './slices';

const SETTINGS = [
  'wal_sync_method=fsync',
  // The default of 128 MB is all resident from the start, and the system caches the same files anyway.
  'shared_buffers=16MB',
  // How much of the log a checkpoint keeps for use again.
  'min_wal_size=32MB',
  'max_wal_size=48MB',
  // Analyzing holds the one connection, so it samples 3,000 rows and not 30,000.
  'default_statistics_target=10',
];

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/**
 * As shipped, PGlite never syncs: it starts PostgreSQL with -F, and its file system has no fsync.
 * Giving it one leans on its internals, so its version is pinned and a spec watches for real syncs.
 */
export async function openDurably(path: string, onLog?: (line: string) => void): Promise<PGlite> {
  const pglite = await PGlite.create(path, {
    ...allowingSlices([
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ]),
    onStderr: (line) => (onLog?.(line), false),
  });
  (pglite.Module as unknown as NodeFileSystem).NODEFS.stream_ops.fsync = ({ nfd }) => {
    // Windows cannot sync a folder.
    if (nfd !== undefined && (process.platform !== 'win32' || fs.fstatSync(nfd).isFile())) fs.fsyncSync(nfd);
    return 0;
  };
  return pglite;
}
