// What whoever runs a site can ask of it from the command line, whether it is live or not.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SYSTEM } from '@throwdown/access';
import { IssuePasswordReset } from '@throwdown/accounts';
import { backUp } from '@throwdown/backup';
import { askLiveSite, type Report } from '@throwdown/control';
import { type Database, openDatabase, storedVersions } from '@throwdown/database';
import { createLogger, Platform } from '@throwdown/runtime';
import { readSettings, type Settings, StartupError } from '@throwdown/settings';
import { answerDoctor, type DoctorTask } from './doctor/live-site';
import { type AdministratorsTask, manageAdministrators } from './administrators';
import { siteOptions } from './site-options';
import { showingProgress } from './progress';
import { rebuild, type RebuildChoice } from './rebuild';

export type Task =
  | DoctorTask
  | { readonly name: 'backup'; readonly file: string }
  | { readonly name: 'reset-password'; readonly email: string }
  | ({ readonly name: 'admin' } & AdministratorsTask)
  | ({ readonly name: 'rebuild' } & RebuildChoice);

/** Runs a task here, or in the process that has the embedded database open, and prints its result. */
export async function runTask(task: Task): Promise<void> {
  const settings = readSettings(process.env);
  const result = await showingProgress(async (report) => {
    if (settings.DATABASE_URL !== undefined) return performHere(settings, task, report);
    const answer = await askLiveSite(settings.DATA_DIR, task, report);
    if (answer === null && !existsSync(join(settings.DATA_DIR, 'database'))) throw noSite(settings);
    return answer ?? performHere(settings, task, report);
  });
  console.log(result);
}

export async function perform(platform: Platform, task: Task, report: Report): Promise<string> {
  switch (task.name) {
    case 'admin':
      return manageAdministrators(platform, task);
    case 'backup':
      return backUpTo(platform.db, task.file);
    case 'doctor':
      return answerDoctor(platform, task);
    case 'rebuild':
      return rebuild(platform, task, report);
    case 'reset-password': {
      const issued = await platform.command(IssuePasswordReset, { email: task.email }, SYSTEM);
      if (!issued.ok) throw new StartupError(issued.error.message);
      return issued.value.url;
    }
    default:
      throw new StartupError('The site that is running is too old for this command. Restart it.');
  }
}

async function performHere(settings: Settings, task: Task, report: Report): Promise<string> {
  const db = await openDatabase(settings);
  try {
    if ((await storedVersions(db)).size === 0) throw noSite(settings);
    // Opening the platform would upgrade the tables, and a backup is often taken for fear of just that.
    if (task.name === 'backup') return await backUpTo(db, task.file);
  } finally {
    await db.close();
  }
  const platform = await Platform.open(
    await siteOptions(settings, createLogger({ ...settings, LOG_LEVEL: 'silent' })),
  );
  return perform(platform, task, report).finally(() => platform.close());
}

function noSite({ DATABASE_URL, DATA_DIR }: Settings): StartupError {
  const place = DATABASE_URL === undefined ? `in ${DATA_DIR}` : 'at DATABASE_URL';
  return new StartupError(`There is no site ${place}. Set DATA_DIR or DATABASE_URL as the site has it.`);
}

async function backUpTo(db: Database, file: string): Promise<string> {
  const { rows } = await backUp(db, file);
  return `Backed up ${rows} rows to ${file}. It holds sealed throws and addresses: keep it private.`;
}
