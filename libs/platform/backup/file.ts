/*
 * A backup is gzipped lines of JSON:
 *   {"format":"throwdown-backup","version":1,"createdAt":"...","migrations":{"log":1,...}}
 *   {"table":"events","columns":["league_id",...]}   then a line for each row: its values in PostgreSQL's text form
 *   {"sequence":"...","value":"12"}
 *   {"sha256":"..."}                                 of all the lines before it
 */
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { HOUR } from '@throwdown/kernel';
import { StartupError } from '@throwdown/settings';
import { z } from 'zod';

export const FORMAT = { format: 'throwdown-backup', version: 1 } as const;

const DRAFT = /\.throwdown-[\da-f-]{36}\.partial$/;
/** A draft that has not grown for this long is not being written. */
const ABANDONED_MS = HOUR;

const formatSchema = z.object({ format: z.literal(FORMAT.format), version: z.int() });
const headerSchema = z.object({
  createdAt: z.iso.datetime(),
  migrations: z.record(z.string(), z.int().min(0)),
});
const markSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ sha256: z.string() }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Mark = Exclude<z.infer<typeof markSchema>, { sha256: string }>;

export interface BackupSummary extends Header {
  readonly rows: number;
}

/** Writes whole lines, and their checksum, to a file that only its owner can read. It appears whole or not at all. */
export async function writeBackupFile(path: string, lines: AsyncIterable<string>): Promise<void> {
  async function* checksummed(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    for await (const text of lines) {
      hash.update(text);
      yield text;
    }
    yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
  }
  const draft = `${path}.throwdown-${randomUUID()}.partial`;
  try {
    await removeDrafts(path);
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(checksummed, createGzip({ level: 3 }), file);
    await rename(draft, path);
    await syncFolder(dirname(path));
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileFailure(cause, `${path} cannot be written`) ?? cause;
  }
}

/** Removes what killed backups left beside this one: earlier tries at the same file, and any that are abandoned. */
async function removeDrafts(path: string): Promise<void> {
  const names = await readdir(dirname(path)).catch(() => []);
  // In a shared folder, some may be another user's.
  await Promise.allSettled(
    names
      .filter((name) => DRAFT.test(name))
      .map(async (name) => {
        const draft = join(dirname(path), name);
        const sameFile = name.replace(DRAFT, '') === basename(path);
        if (sameFile || Date.now() - (await stat(draft)).mtimeMs > ABANDONED_MS) await rm(draft);
      }),
  );
}

async function syncFolder(path: string): Promise<void> {
  // Some systems cannot sync a folder. The file itself has been synced.
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

function fileFailure(cause: unknown, what: string): StartupError | null {
  const { syscall, message } = cause as NodeJS.ErrnoException;
  return syscall
    ? new StartupError(`${what}: ${message.replace(/^\w+: |, \w+( '.*)?$/g, '')}.`, { cause })
    : null;
}

/** Lines of a file, unzipped unless that has been done already, as some browsers do to a download. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const bytes = createReadStream(path);
  const zipped = buffer.toString('hex') === '1f8b';
  const text = zipped ? bytes.pipe(createGunzip()) : bytes;
  if (zipped) bytes.on('error', (error) => text.destroy(error));
  try {
    let rest = '';
    let first = true;
    for await (const chunk of text.setEncoding('utf8') as AsyncIterable<string>) {
      const [head = '', ...more] = chunk.split('\n');
      const lines = [rest + head, ...more];
      rest = lines.pop() ?? '';
      // A header is short, so any other kind of file is given up on at once.
      if (first && lines.length === 0 && rest.length > 100_000) break;
      first &&= lines.length === 0;
      yield* lines;
    }
    if (rest) yield rest;
  } finally {
    bytes.destroy();
  }
}

function parse<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function readHeader(path: string, line: string): Header {
  const version = parse(formatSchema, line)?.version ?? 0;
  if (version > FORMAT.version)
    throw new StartupError(`${path} is from a newer Throwdown. Upgrade to restore it.`);
  const header = parse(headerSchema, line);
  if (version < 1 || !header) throw new StartupError(`${path} is not a Throwdown backup.`);
  return header;
}

/** Reads a backup to its end, passing on its marks and its rows (unparsed). It throws unless the checksum holds. */
export async function checkBackup(
  path: string,
  onEntry?: (entry: Mark | string) => Promise<void>,
): Promise<BackupSummary> {
  const damaged = (): Error => new StartupError(`${path} is cut off or damaged. Nothing was restored.`);
  const hash = createHash('sha256');
  let header: Header | undefined;
  let checksum: string | undefined;
  let rows = 0;
  try {
    for await (const line of linesOf(path)) {
      if (checksum !== undefined) throw damaged();
      if (!header) {
        header = readHeader(path, line);
      } else if (line.startsWith('[')) {
        rows++;
        await onEntry?.(line);
      } else {
        const mark = parse(markSchema, line);
        if (!mark) throw damaged();
        if ('sha256' in mark) checksum = mark.sha256;
        else await onEntry?.(mark);
      }
      if (checksum === undefined) hash.update(`${line}\n`);
    }
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code?.startsWith('Z_')) throw damaged();
    throw fileFailure(cause, `${path} cannot be read`) ?? cause;
  }
  if (!header) throw new StartupError(`${path} is not a Throwdown backup.`);
  if (checksum !== hash.digest('hex')) throw damaged();
  return { ...header, rows };
}
