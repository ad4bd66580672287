import { subtle } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { z } from 'zod';
import { BadFile, tooLarge, tooNew, unsound } from './bad-file';
import { FORMAT, type Header, headerSchema, LIMITS, MEGABYTE } from './format';

const NEWLINE = 0x0a;
const formatSchema = z.object({ format: z.literal(FORMAT.format), version: z.int().min(1) });

const notALeague = (): BadFile =>
  new BadFile(
    'NOT_A_LEAGUE_FILE',
    "That is not a league's file. Export one under Organize → Settings on the other site: its name ends in .throwdown.",
  );
const cutOff = (): BadFile => new BadFile('FILE_CUT_OFF', 'The file is cut off. Download it again.');
const altered = (): BadFile =>
  new BadFile(
    'FILE_ALTERED',
    'The file has been changed or damaged since it was exported. Download it again.',
  );

export function parseJson(bytes: Buffer): unknown {
  if (bytes.length > LIMITS.lineMegabytes * MEGABYTE) return undefined;
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** One that someone has unzipped to look at is taken as it is. */
async function unzipped(file: Buffer): Promise<Buffer> {
  if (file.length > LIMITS.megabytes * MEGABYTE) throw tooLarge(`${LIMITS.megabytes} MB`);
  if (file.toString('hex', 0, 2) !== '1f8b') return file;
  const options = { maxOutputLength: LIMITS.unpackedMegabytes * MEGABYTE, chunkSize: 1 << 20 };
  return promisify(gunzip)(file, options).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(`${LIMITS.unpackedMegabytes} MB once it is unzipped`);
    throw code === 'Z_BUF_ERROR' ? cutOff() : altered();
  });
}

/** The header of a file that is whole and unchanged, and the lines between that and the checksum. */
export async function unpack(file: Buffer): Promise<{ header: Header; lines: Iterable<Buffer> }> {
  const bytes = await unzipped(file);
  const start = bytes.indexOf(NEWLINE) + 1 || bytes.length;
  const first = parseJson(bytes.subarray(0, start));
  const version = formatSchema.safeParse(first).data?.version;
  if (version === undefined) {
    if (!bytes.subarray(0, 200).includes(`"${FORMAT.format}"`)) throw notALeague();
    throw start === bytes.length ? cutOff() : altered();
  }
  if (version > FORMAT.version)
    throw tooNew(`format ${version}, and this site reads up to format ${FORMAT.version}`);

  const mark = bytes.lastIndexOf('\n{"sha256":');
  const end = mark + 1;
  const checksum = z.object({ sha256: z.string() }).safeParse(parseJson(bytes.subarray(end))).data?.sha256;
  if (mark < 0 || checksum === undefined) throw bytes.length - end > 80 && mark >= 0 ? altered() : cutOff();
  if (checksum !== Buffer.from(await subtle.digest('SHA-256', bytes.subarray(0, end))).toString('hex'))
    throw altered();

  const header = headerSchema.safeParse(first).data;
  if (!header) throw unsound('Its first line is malformed.');
  return { header, lines: linesOf(bytes.subarray(start, end)) };
}

function* linesOf(bytes: Buffer): Generator<Buffer> {
  for (let from = 0, to = bytes.indexOf(NEWLINE); to >= 0; from = to + 1, to = bytes.indexOf(NEWLINE, from))
    yield bytes.subarray(from, to);
}
