import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { backupFolder, checkBackup, newestBackup } from '@throwdown/backup';
import { diskState } from '@throwdown/database';
import { DAY, HOUR } from '@throwdown/kernel';
import type { Settings } from '@throwdown/settings';
import { describeFailure } from '../failure';
import { fail, type Finding, fine, off, size, together, warn } from './finding';

/** A site looks each hour for a backup that is a day old. */
const OVERDUE_MS = DAY + 2 * HOUR;

/** The site makes a folder that is missing, inside this one. */
function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function checkFolder(setting: string, folder: string, whenFull: string): Finding {
  const place = nearestExisting(folder);
  if (!statSync(place).isDirectory()) return fail(`${place} is not a folder. Correct ${setting}.`);
  try {
    accessSync(place, constants.W_OK);
  } catch {
    return fail(`This user may not write in ${place}. Run this as the site's user, or correct ${setting}.`);
  }
  const { level, freeBytes } = diskState(place);
  if (freeBytes === Infinity) return fine(`The disk of ${folder} does not say how much is free.`);
  const free = `${size(freeBytes)} is free for ${folder}`;
  if (level === 'FULL') return fail(`Only ${free}, so ${whenFull}. Free some space.`);
  return level === 'LOW' ? warn(`Only ${free}. Free some space.`) : fine(`${free}.`);
}

export function checkDisk({ DATABASE_URL, DATA_DIR, BACKUP_DIR }: Settings): Finding {
  const findings = [
    ...(DATABASE_URL ? [] : [checkFolder('DATA_DIR', DATA_DIR, 'the site takes no changes')]),
    ...(BACKUP_DIR ? [checkFolder('BACKUP_DIR', BACKUP_DIR, 'no backup is made')] : []),
  ];
  return findings.length > 0
    ? together(findings)
    : off("The site keeps no files. Watch PostgreSQL's own disk.");
}

function age(ms: number): string {
  const hours = Math.floor(ms / HOUR);
  if (hours < 2) return 'under 2 hours';
  return hours < 48 ? `${hours} hours` : `${Math.floor(ms / DAY)} days`;
}

export async function checkBackups(settings: Settings): Promise<Finding> {
  const folder = backupFolder(settings);
  if (folder === null)
    return warn('The site keeps none. Set BACKUP_DIR, unless PostgreSQL is backed up otherwise.');
  const newest = await newestBackup(folder).catch((cause: Error) => {
    throw new Error(`${folder} cannot be read (${cause.message}). Check BACKUP_DIR.`, { cause });
  });
  if (!newest)
    return warn(`There is none in ${folder}. A site makes one as it starts, and logs why if it cannot.`);

  const { path, madeAt } = newest;
  const meanwhile = 'Make one now with "throwdown backup FILE"';
  try {
    await checkBackup(path);
  } catch (error) {
    return fail(
      `${describeFailure(error).replace(' Nothing was restored.', '')} ${meanwhile}, and check the disk.`,
    );
  }
  const old = `The newest is ${age(Date.now() - madeAt)} old`;
  if (Date.now() - madeAt > OVERDUE_MS)
    return fail(`${old}. ${meanwhile}. If the site has been running, its log says why it has made none.`);
  const sharesDisk =
    !settings.DATABASE_URL && statSync(folder).dev === statSync(nearestExisting(settings.DATA_DIR)).dev;
  const advice = sharesDisk ? " It is on the database's disk, so keep a copy elsewhere." : '';
  return fine(`${old}, and whole: ${path} (${size(statSync(path).size)}).${advice}`);
}
