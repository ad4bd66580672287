// Read from the database and the disk, so that an api process can tell of a worker that is dead.
import { NO_LEAGUE } from '@throwdown/access';
import { backupFolder, newestBackup } from '@throwdown/backup';
import { findLag, nextAlarmAt } from '@throwdown/consumers';
import { diskState, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { findUnsent } from '@throwdown/kafka';
import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { failingServers } from '@throwdown/mail';
import { consumersOf, type Platform, query } from '@throwdown/runtime';

interface Finding {
  readonly status: Schema.HealthStatus;
  readonly detail: string;
}

const LATE_MS = MINUTE;
/** How many of the leagues that are behind have their oldest waiting event looked at. */
const SAMPLE = 20;

const fine = (detail: string): Finding => ({ status: 'OK', detail });
const warning = (detail: string): Finding => ({ status: 'WARNING', detail });
const failing = (detail: string): Finding => ({ status: 'FAILING', detail });
const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20).toLocaleString('en')} MB`;

/** Whether the event that follows any of these positions has waited for long. */
async function isLate(
  { log, clock }: Platform,
  behind: readonly { leagueId: string; position: number }[],
): Promise<boolean> {
  for (const { leagueId, position } of behind.slice(0, SAMPLE)) {
    const [next] = await log.select(sql`events where league_id = ${leagueId} and position = ${position + 1}`);
    if (next && next.recordedAt < clock.now() - LATE_MS) return true;
  }
  return false;
}

async function database({ db, settings }: Platform): Promise<Finding> {
  const [row] = await db.query<{ bytes: number }>(sql`select pg_database_size(current_database()) as bytes`);
  return fine(
    `${settings.DATABASE_URL === undefined ? 'Embedded' : 'PostgreSQL'}, ${megabytes(row?.bytes ?? 0)}.`,
  );
}

async function tables(platform: Platform): Promise<Finding> {
  const lags = await findLag(platform.db, platform.log.epoch, consumersOf(platform.features));
  // The error itself may quote a private league.
  const stopped = new Set(lags.filter(({ error }) => error !== null).map(({ consumer }) => consumer));
  if (stopped.size > 0)
    return failing(`Stopped on an error: ${[...stopped].join(', ')}. The server's log says why.`);
  return (await isLate(platform, lags))
    ? warning(
        'More than a minute behind. Unless the site was just upgraded or restored, check that a worker is running.',
      )
    : fine('Up to date.');
}

async function deadlines({ db, clock }: Platform): Promise<Finding> {
  const lateMs = clock.now() - ((await nextAlarmAt(db)) ?? Infinity);
  return lateMs > LATE_MS
    ? warning(
        `One is ${Math.round(lateMs / MINUTE)} min overdue. Check that a worker is running, and that mail can be read.`,
      )
    : fine('On time.');
}

async function mail({ db, settings }: Platform): Promise<Finding> {
  if (settings.SMTP_URL === undefined) return fine('Not set up, so none is sent.');
  const failures = await failingServers(db);
  return failures.length > 0
    ? failing(failures.map(({ name, failure }) => `${name}: ${failure}`).join(' '))
    : fine('No server is failing.');
}

async function kafka(platform: Platform): Promise<Finding | null> {
  const { db, log, settings } = platform;
  if (settings.KAFKA_BROKERS === undefined) return null;
  const unsent = (await findUnsent(db, log.epoch)).slice(0, SAMPLE);
  const heads = await log.heads(unsent.map(({ leagueId }) => leagueId));
  const sent = unsent.map(({ leagueId, count }, index) => ({
    leagueId,
    position: (heads[index] ?? 0) - count,
  }));
  return (await isLate(platform, sent))
    ? warning('Events have waited more than a minute to be sent. Check the brokers and the worker.')
    : fine('It is being sent every event.');
}

async function disk({ settings }: Platform): Promise<Finding | null> {
  if (settings.DATABASE_URL !== undefined) return null;
  const { level, freeBytes } = diskState(settings.DATA_DIR);
  if (level === 'FULL') return failing('Full, so nothing can be saved. Free some space.');
  if (level === 'LOW') return warning(`Only ${megabytes(freeBytes)} is free.`);
  return fine(Number.isFinite(freeBytes) ? `${megabytes(freeBytes)} is free.` : 'It reports no size.');
}

async function backups({ settings, clock }: Platform): Promise<Finding> {
  const folder = backupFolder(settings);
  if (folder === null) return warning('The site makes none. Back up its PostgreSQL, or set BACKUP_DIR.');
  const newest = await newestBackup(folder, clock.now());
  if (!newest) return warning('There is none yet. The site makes one each day.');
  const ageMs = Math.max(0, clock.now() - newest.madeAt);
  return (ageMs > 2 * DAY ? warning : fine)(`The latest is ${Math.floor(ageMs / HOUR)} h old.`);
}

const CHECKS = {
  Database: database,
  Tables: tables,
  Deadlines: deadlines,
  Mail: mail,
  Kafka: kafka,
  Disk: disk,
  Backups: backups,
};

export const Health = query(NO_LEAGUE, async (platform) => {
  const found = await Promise.all(
    Object.entries(CHECKS).map(async ([name, check]) => {
      const finding = await check(platform).catch((error: Error) =>
        failing(`It could not be checked: ${error.message}`),
      );
      return finding ? [{ name, ...finding }] : [];
    }),
  );
  return found.flat();
});
