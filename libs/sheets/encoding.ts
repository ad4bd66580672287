import { createRequire } from 'node:module';
import { ok, refuse, type Result } from '@throwdown/kernel';
import iconv from 'iconv-lite';
import type * as jschardet from 'jschardet';

export interface Decoded {
  readonly text: string;
  readonly warnings: readonly string[];
  /** What was assumed, if the file's bytes leave it open and no encoding was given. */
  readonly guessedEncoding?: string;
}

/** The last two are the detector's names for files with a byte-order mark. */
const CERTAIN = ['ascii', 'utf-8', 'utf-16', 'utf-32'];
// A few names are too little to tell code pages apart: offered windows-1250 too, the detector reads Núñez as Núńez.
const CANDIDATES = [...CERTAIN, 'utf-16-le', 'utf-16-be', 'utf-32-le', 'utf-32-be', 'windows-1252'];
const REMEDY = 'name its encoding, such as windows-1250 or windows-1251, or save it as UTF-8';

export function decode(bytes: Buffer, given?: string | null): Result<Decoded> {
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof jschardet;
  const detection = { includeEncodings: CANDIDATES, maxBytes: bytes.length + 1 };
  // The detector gives null for what does not look like text, which the caller goes on to refuse.
  const encoding: string = given ?? chardet.detect(bytes, detection).encoding?.toLowerCase() ?? 'utf-8';
  // To iconv these two are encodings as well, but of bytes as text.
  if (!iconv.encodingExists(encoding) || /^(base64|hex)$/i.test(encoding)) {
    const message = 'That encoding is not known. Give one such as utf-8, windows-1250 or windows-1251.';
    return refuse('UNKNOWN_ENCODING', message, 'encoding');
  }
  const text = iconv.decode(bytes, encoding);
  if (given == null && !CERTAIN.includes(encoding)) {
    const warning = `The file's encoding had to be guessed, and it was read as ${encoding}. If names are misspelled, ${REMEDY}.`;
    return ok({ text, warnings: [warning], guessedEncoding: encoding });
  }
  const damage = `Some characters could not be read as ${encoding}, and show as \ufffd. To mend that, ${REMEDY}.`;
  return ok({ text, warnings: text.includes('\ufffd') ? [damage] : [] });
}
