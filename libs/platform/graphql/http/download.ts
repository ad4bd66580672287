import { pipeline } from 'node:stream/promises';
import { toCsv } from '@throwdown/sheets';
import type { Response } from 'express';
import { z } from 'zod';
import { badInput } from '../errors';

export type CsvRows = Parameters<typeof toCsv>[0];

/** Starts a public CSV download. A user's text cannot break out of the file's name. */
export function asCsvFile(response: Response, name: string): Response {
  const safeName = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return response.attachment(`${safeName}.csv`);
}

/** Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Streams rows a batch at a time, no faster than the client takes them. No cell can become a formula. */
export async function sendCsv(
  response: Response,
  name: string,
  header: readonly string[],
  batches: AsyncIterable<CsvRows> | Iterable<CsvRows>,
): Promise<void> {
  async function* chunks(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + toCsv([header]);
    for await (const rows of batches) yield toCsv(rows);
  }
  await pipeline(chunks, asCsvFile(response, name)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

/** A download's `?asOf=`, or null if it has none. */
export function readAsOf(asOf: unknown): number | null {
  if (asOf === undefined) return null;
  const { data } = z.iso.datetime({ offset: true }).safeParse(asOf);
  if (data === undefined) throw badInput('asOf is written like 2027-03-28T21:55:00Z.');
  return Date.parse(data);
}
