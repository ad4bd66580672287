import { hash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { toCsv } from '@throwdown/sheets';
import type { Response } from 'express';
import { z } from 'zod';
import { badInput } from '../errors';
import type { Awaitable } from '../schema/shapes';

export type CsvRows = Parameters<typeof toCsv>[0];

/**
 * Tags a download by all that it is made from, and answers 304 if the client has that tag. Express's `fresh` will not
 * do: it gives up on `Cache-Control: no-cache`, which `fetch` sends with every conditional request.
 */
export function answerIfUnchanged(response: Response, ...madeFrom: unknown[]): boolean {
  const tag = `"${hash('sha256', JSON.stringify(madeFrom), 'base64url').slice(0, 27)}"`;
  response.set('etag', tag);
  const known = response.req.get('if-none-match')?.split(',') ?? [];
  if (!known.some((each) => [tag, `W/${tag}`, '*'].includes(each.trim()))) return false;
  response.status(304).end();
  return true;
}

/** Sends a file that is already whole, unless the client has it. */
export function sendText(response: Response, text: string): void {
  if (!answerIfUnchanged(response, text)) response.send(text);
}

export function csvTime(time: number | Date | null | undefined): string | null {
  return time == null ? null : new Date(time).toISOString();
}

/** Starts a public CSV download. A user's text cannot break out of the file's name. */
export function asCsvFile(response: Response, name: string): Response {
  const safeName = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return response.attachment(`${safeName}.csv`);
}

/** Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/**
 * Streams rows a batch at a time, no faster than the client takes them. No cell can become a formula.
 * `revision` must have been read before the rows, and change whenever they may.
 */
export async function sendCsv(
  response: Response,
  { name, header, revision }: { name: string; header: readonly string[]; revision: unknown },
  read: () => Awaitable<AsyncIterable<CsvRows> | Iterable<CsvRows>>,
): Promise<void> {
  if (answerIfUnchanged(response, response.req.originalUrl, header, revision)) return;
  const batches = await read();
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
