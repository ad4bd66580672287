/*
 * A league's file is gzipped lines of JSON:
 *   {"format":"throwdown-league","version":1,"exportedAt":"...","leagueId":"...","membersOnly":false}
 *   {"table":"players","row":{...}}                  for each row that travels
 *   {"stream":"match/...","type":"...","data":{...}} for each event, in the league's order
 *   {"sha256":"..."}                                 of all the lines before it
 */
import { column, type Feature, type Travel } from '@throwdown/runtime';
import { z } from 'zod';

export const FORMAT = { format: 'throwdown-league', version: 1 } as const;

export const LIMITS = {
  /** In base64, it fits the body of a request. */
  megabytes: 8,
  unpackedMegabytes: 200,
  lineMegabytes: 2,
  events: 400_000,
  rows: 200_000,
};

export const MEGABYTE = 1_000_000;

export const headerSchema = z.object({
  exportedAt: z.iso.datetime(),
  leagueId: column.id,
  /** Its site showed it only to those who had signed in, whatever its visibility says. */
  membersOnly: z.boolean(),
});

const time = z.int().min(Date.parse('0001-01-01')).max(Date.parse('9999-01-01'));

export const eventLineSchema = z.strictObject({
  stream: z.string().regex(/^[a-z-]{1,40}\/[\da-z]{16}$/, 'It is not a stream'),
  type: z.string().regex(/^\w{1,80}$/, 'It is not a type'),
  dataVersion: z.int().min(1),
  /** The position of the last event of the same decision. */
  decisionEnd: z.int().min(1),
  occurredAt: time,
  recordedAt: time,
  imported: z.boolean(),
  command: z
    .string()
    .regex(/^\w{1,80}$/, 'It is not a command')
    .nullable(),
  data: z.record(z.string(), z.unknown()),
});

export const rowLineSchema = z.strictObject({
  table: z.string().regex(/^\w{1,63}$/, 'It is not a table'),
  row: z.record(z.string(), z.unknown()),
});

export type Header = z.infer<typeof headerSchema>;
export type EventLine = z.infer<typeof eventLineSchema>;
export type Row = Record<string, unknown>;

/** By name, with a table before those that refer to it. */
export function travellingTables(features: readonly Feature[]): Map<string, Travel> {
  return new Map(
    features.flatMap(({ tables = {} }) =>
      Object.entries(tables).flatMap(([name, { league }]) =>
        typeof league === 'string' ? [] : [[name, league] as const],
      ),
    ),
  );
}
