import { type Settings, StartupError } from '@throwdown/settings';
import sql from 'sql-template-tag';
import type { Database } from './database';
import { openDataFolder } from './embedded/data-folder';
import { openPostgres } from './postgres';

/** PostgreSQL at DATABASE_URL if that is set, and otherwise PGlite in DATA_DIR. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings): Promise<Database> {
  if (DATABASE_URL === undefined) return openDataFolder(DATA_DIR);
  let db: Database | undefined;
  try {
    db = openPostgres(DATABASE_URL);
    await db.query(sql`select`);
    return db;
  } catch (cause) {
    await db?.close();
    // A host with several addresses fails once for each, and the whole has no message of its own.
    const { message } = (cause instanceof AggregateError ? cause.errors[0] : cause) as Error;
    throw new StartupError(`PostgreSQL at DATABASE_URL cannot be used: ${message}.`, {
      cause,
    });
  }
}
