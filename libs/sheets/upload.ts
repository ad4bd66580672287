import { ok, refuse, type Result } from '@throwdown/kernel';

/** A sheet as the API takes it: pasted, or a file's bytes in base64. */
export interface Upload {
  readonly text?: string | null;
  readonly file?: string | null;
  /** Of a text file. */
  readonly encoding?: string | null;
  /** The name of one of a workbook's sheets. */
  readonly sheet?: string | null;
}

/** What `readSheet` takes. */
export function sourceOf({ text, file }: Upload): Result<string | Uint8Array> {
  if (text != null && file == null) return ok(text);
  if (text != null || file == null) return refuse('INVALID_SOURCE', 'Give either text or file.', 'text');
  if (/[^\w+/=\s-]/.test(file)) return refuse('INVALID_SOURCE', 'file is not base64.', 'file');
  return ok(Buffer.from(file, 'base64'));
}

/** Points a refusal that names no field at whichever of the two fields was given. */
export function blameUpload<T>({ text }: Upload, result: Result<T>): Result<T> {
  if (result.ok || result.error.field) return result;
  return refuse(result.error.code, result.error.message, text == null ? 'file' : 'text');
}
