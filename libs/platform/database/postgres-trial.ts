import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import sql from 'sql-template-tag';
import type { Database } from './database';
import { currentRole, explainRefusedRole } from './postgres-diagnosis';

const CHANNEL = 'throwdown_trial';
const HEARING_MS = 5000;

class RolledBack extends Error {}

/** A pooler in transaction mode takes LISTEN without complaint, and passes nothing on. */
async function hearsNotifications(url: string): Promise<boolean> {
  const client = postgres(url, { max: 1, prepare: false, fetch_types: false, onnotice: false });
  try {
    let hear: (heard: boolean) => void = () => undefined;
    const heard = new Promise<boolean>((resolve) => (hear = resolve));
    await client.listen(CHANNEL, () => hear(true));
    await client.notify(CHANNEL, '');
    return await Promise.race([heard, sleep(HEARING_MS, false, { ref: false })]);
  } finally {
    await client.end({ timeout: 1 });
  }
}

/** Tries what a site needs of its PostgreSQL, and changes nothing. Says what is wrong and what to do, or null. */
export async function findPostgresFault(db: Database, url: string): Promise<string | null> {
  const role = await currentRole(db);
  try {
    await db.transaction(async (tx) => {
      await tx.script('create table throwdown_trial ()');
      const [table] = await tx.query<{ found: boolean }>(
        sql`select to_regclass('migrations') is not null as found`,
      );
      if (table?.found) await tx.script('select from migrations');
      throw new RolledBack();
    });
  } catch (error) {
    const refusal = explainRefusedRole(error, role);
    if (refusal !== null) return refusal;
    if (!(error instanceof RolledBack)) throw error;
  }
  if (await hearsNotifications(url)) return null;
  return 'LISTEN hears nothing, so processes cannot wake each other. Put the pooler in session mode, or connect directly.';
}
