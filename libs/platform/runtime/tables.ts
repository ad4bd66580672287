import type { Sql } from '@throwdown/database';
import { z } from 'zod';
import { readEmail } from './text';

/** Whose data is being collected. */
export interface DataSubject {
  readonly accountId: string;
  /** Their players in every league, with all that were merged into them. */
  readonly playerIds: readonly string[];
}

/** How a table's rows move with their league. It has a `league_id`, which is not listed. */
export interface Travel {
  /**
   * Each column that travels, and what an imported file may have in it. These names are part of the file's format.
   * One that is added later needs a default in SQL, since older files lack it.
   */
  readonly columns: Readonly<Record<string, z.ZodType>>;
  /** The rest: credentials and accounts. They get their defaults on arrival. */
  readonly except?: readonly string[];
  /** Which rows, if not all. */
  readonly where?: Sql;
  /**
   * For a table that grows with play: a unique column, in whose order its rows are read and written in slices. A slice
   * sees no other, so such a table can have no foreign key to a row that travels.
   */
  readonly slicedBy?: string;
}

/** Which of a table's rows are a person's own. */
export interface Personal {
  /** The columns that hold the id of their account or of a player of theirs, or else a condition. */
  readonly by: readonly string[] | ((person: DataSubject) => Sql);
  /** Columns to leave out: credentials, and what is another person's. */
  readonly except?: readonly string[];
}

/** What a table means to a league that moves, and to a person who asks for their data. */
export interface TableUse {
  /** NONE: its rows are the site's or an account's. STAYS: they are a league's, but do not move with it. */
  readonly league: 'NONE' | 'STAYS' | Travel;
  readonly person: 'NONE' | Personal;
}

/** By name, with a table before those that refer to it. A projection's tables may be left out: they are made again. */
export type Tables = Readonly<Record<string, TableUse>>;

const id = z.string().regex(/^[\da-z]{16}$/, 'It is not an id');

/** The usual kinds of travelling column. What is in an `id` or `ids` is given a new id on arrival. */
export const column = {
  id,
  ids: z.array(id).max(10_000),
  flag: z.boolean(),
  count: z.int32().min(0),
  time: z.iso.datetime({ offset: true }),
  digest: z.string().regex(/^[\w+/=-]{1,128}$/, 'It is not a digest'),
  email: z.string().refine((text) => {
    const read = readEmail(text);
    return read.ok && read.value === text;
  }, 'It is not an address in lower case'),
  /** Blanking a short name makes a text longer, so there is room to spare. */
  text: (maxLength: number): z.ZodString =>
    z
      .string()
      .max(4 * maxLength)
      .regex(/^[^\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]*$/u, 'It has control characters'),
};
