import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findLag, type Lag } from '@throwdown/consumers';
import {
  type Database,
  findPostgresFault,
  needsUpgrade,
  openDatabase,
  refuseNewer,
  sql,
  storedVersions,
} from '@throwdown/database';
import { features } from '@throwdown/features';
import { consumersOf, migrationsOf } from '@throwdown/runtime';
import type { Settings } from '@throwdown/settings';
import { fail, type Finding, fine, warn } from './finding';

/** Two of a worker's sweeps. */
const STALL_MS = 10_000;
const LOOK_EVERY_MS = 250;

const noSite = (place: string): Finding =>
  warn(`There is no site ${place} yet. Start one, or set DATA_DIR or DATABASE_URL as the site has it.`);

/** Opens the database without upgrading it, and makes none where there is none. */
export async function checkDatabase(settings: Settings): Promise<Finding> {
  const { DATABASE_URL, DATA_DIR } = settings;
  if (!DATABASE_URL && !existsSync(join(DATA_DIR, 'database'))) return noSite(`in ${DATA_DIR}`);
  const db = await openDatabase(settings);
  try {
    if (!DATABASE_URL) return await examineDatabase(db, 'The embedded database opens', { shouldRun: false });
    const fault = await findPostgresFault(db, DATABASE_URL);
    return fault ? fail(fault) : await examineDatabase(db, 'PostgreSQL answers', { shouldRun: true });
  } finally {
    await db.close();
  }
}

/** Whether any of these consumers moves on, as it does while a worker runs. */
async function anyMoves(behind: readonly Lag[], look: () => Promise<Lag[]>): Promise<boolean> {
  const placeOf = ({ leagueId, consumer, position }: Lag): string => `${leagueId} ${consumer} ${position}`;
  for (const end = performance.now() + STALL_MS; performance.now() < end; await sleep(LOOK_EVERY_MS)) {
    const places = new Set((await look()).map(placeOf));
    if (behind.some((lag) => !places.has(placeOf(lag)))) return true;
  }
  return false;
}

export async function examineDatabase(
  db: Database,
  opening: string,
  { shouldRun }: { shouldRun: boolean },
): Promise<Finding> {
  const [stored, known] = [await storedVersions(db), migrationsOf(features)];
  if (stored.size === 0) return noSite('in the database');
  refuseNewer(stored, known);
  if (needsUpgrade(stored, known))
    return warn('Its tables are from an older release. Take a backup, and start this one to upgrade them.');

  const [log] = await db.query<{ epoch: string; events: number }>(
    sql`select epoch, (select coalesce(sum(position), 0)::bigint from league_heads) as events from log_epoch`,
  );
  const { epoch = '', events = 0 } = log ?? {};
  const look = (): Promise<Lag[]> => findLag(db, epoch, consumersOf(features));
  const behind = await look();
  const stopped = new Set(behind.filter(({ error }) => error !== null).map(({ consumer }) => consumer));
  if (stopped.size > 0)
    return fail(
      `Stopped on an error: ${[...stopped].join(', ')}. The site's log has the error. If a read table is damaged, run "throwdown rebuild".`,
    );
  if (shouldRun && behind.length > 0 && !(await anyMoves(behind, look)))
    return fail(
      `Events have waited ${STALL_MS / 1000} seconds, so ratings and deadlines wait too. Start a worker, or see the log of the one that runs.`,
    );
  return fine(`${opening}, and holds ${events.toLocaleString('en')} ${events === 1 ? 'event' : 'events'}.`);
}
