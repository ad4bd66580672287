// Where a live site listens for the command line.
import { randomUUID } from 'node:crypto';
import { chmod, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Systems cut a socket's path off at 104 or 108 bytes.
const MAX_PATH_BYTES = 100;

type Use<T> = (address: string) => Promise<T>;

interface Address {
  /** Has `listen` listen at an address that can be found from the folder. */
  publish(folder: string, listen: Use<unknown>): Promise<void>;
  reach<T>(folder: string, connect: Use<T>): Promise<T>;
}

/** Gives `use` a short path to the socket, through a passing link if the folder's own is too long. */
async function withSocketPath<T>(folder: string, use: Use<T>): Promise<T> {
  const path = join(folder, 'socket');
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return use(path);
  const passing = await mkdtemp(join(tmpdir(), 'throwdown-'));
  try {
    await symlink(folder, join(passing, 'link'));
    return await use(join(passing, 'link', 'socket'));
  } finally {
    await rm(passing, { recursive: true });
  }
}

const socketFile: Address = {
  async publish(folder, listen) {
    await withSocketPath(folder, listen);
    await chmod(join(folder, 'socket'), 0o600);
  },
  reach: withSocketPath,
};

/** Pipes share one namespace, so the name is new at each start, lest another program take it first. The folder keeps it. */
const namedPipe: Address = {
  async publish(folder, listen) {
    const name = `\\\\.\\pipe\\throwdown-${randomUUID()}`;
    await writeFile(join(folder, 'pipe'), name);
    await listen(name);
  },
  reach: async (folder, connect) => connect(await readFile(join(folder, 'pipe'), 'utf8')),
};

/** On Windows, Node's local sockets are named pipes, which cannot lie in a folder. */
export function controlAddress(): Address {
  return process.platform === 'win32' ? namedPipe : socketFile;
}
