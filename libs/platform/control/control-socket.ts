import { once } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { StartupError } from '@throwdown/settings';
import { controlAddress } from './address';

export type Report = (progress: string) => void;

type Reply = { progress: string } | { result: string } | { failure: string };

/**
 * PGlite belongs to one process, so the command line asks that process to do its work: a line of JSON in,
 * lines of progress and a result out. Call it only while holding the data folder's lock. Returns the way to stop.
 */
export async function serveControl<Request>(
  dataFolder: string,
  handle: (request: Request, report: Report) => Promise<string>,
): Promise<() => Promise<void>> {
  const folder = join(dataFolder, 'control');
  // A killed process leaves its socket behind.
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });

  const working = new Set<Promise<void>>();
  const answer = async (socket: Socket, line: string): Promise<void> => {
    const send = (reply: Reply): void => void socket.write(`${JSON.stringify(reply)}\n`);
    try {
      send({ result: await handle(JSON.parse(line) as Request, (progress) => send({ progress })) });
    } catch (error) {
      send({ failure: (error as Error).message });
    }
    socket.end();
  };
  const server = createServer((socket) => {
    // Whoever asked may leave. The work is finished all the same.
    const lines = createInterface(socket).on('error', () => undefined);
    socket.on('error', () => undefined);
    lines.once('line', (line) => {
      const work = answer(socket, line).finally(() => working.delete(work));
      working.add(work);
    });
  });
  await controlAddress().publish(folder, (path) => once(server.listen(path), 'listening'));

  return async () => {
    server.close();
    await Promise.all(working);
    await rm(folder, { recursive: true, force: true });
  };
}

/** The result of asking the site that runs on this folder, or null if none does. */
export async function askLiveSite(
  dataFolder: string,
  request: object,
  report: Report,
): Promise<string | null> {
  const socket = await controlAddress()
    .reach(join(dataFolder, 'control'), async (path) => {
      const attempt = connect(path);
      await once(attempt, 'connect');
      return attempt;
    })
    .catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== 'EACCES' && cause.code !== 'EPERM') return null;
      throw new StartupError(
        `${dataFolder} belongs to another user. Run this as the one who runs the site.`,
        {
          cause,
        },
      );
    });
  if (!socket) return null;

  try {
    socket.write(`${JSON.stringify(request)}\n`);
    for await (const line of createInterface(socket)) {
      const reply = JSON.parse(line) as Reply;
      if ('failure' in reply) throw new StartupError(reply.failure);
      if ('result' in reply) return reply.result;
      report(reply.progress);
    }
    throw new StartupError('The site stopped before it had finished.');
  } finally {
    socket.destroy();
  }
}
