import { type Settings, StartupError } from '@throwdown/settings';
import type { Logger } from 'pino';
import sql from 'sql-template-tag';
import type { Database } from './database';
import { openDataFolder } from './embedded/data-folder';
import { openPostgres } from './postgres';
import { explainPostgresFailure } from './postgres-diagnosis';

/** PostgreSQL at DATABASE_URL if that is set, and otherwise PGlite in DATA_DIR. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings, logger?: Logger): Promise<Database> {
  if (DATABASE_URL === undefined) return openDataFolder(DATA_DIR, { logger });
  let db: Database | undefined;
  try {
    db = openPostgres(DATABASE_URL, { logger });
    await db.query(sql`select`);
    return db;
  } catch (cause) {
    await db?.close();
    throw new StartupError(explainPostgresFailure(cause), { cause });
  }
}
