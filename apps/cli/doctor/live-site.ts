// Only the process that has an embedded database open can look into it, so the doctor asks that process.
import { askLiveSite } from '@throwdown/control';
import type { Platform } from '@throwdown/runtime';
import type { Settings } from '@throwdown/settings';
import { examineDatabase } from './database';
import type { Finding } from './finding';

export interface DoctorTask {
  readonly name: 'doctor';
  readonly settings: Settings;
}

interface Answer {
  readonly database: Finding;
  /** The names of the settings that the site was started with other values of. */
  readonly differing: readonly string[];
}

/** Null unless an embedded site is running on DATA_DIR. */
export async function askEmbeddedSite(settings: Settings): Promise<Answer | null> {
  if (settings.DATABASE_URL !== undefined) return null;
  const task: DoctorTask = { name: 'doctor', settings };
  const answer = await askLiveSite(settings.DATA_DIR, task, () => undefined);
  return answer === null ? null : (JSON.parse(answer) as Answer);
}

export async function answerDoctor({ db, settings }: Platform, task: DoctorTask): Promise<string> {
  const names = Object.keys({ ...settings, ...task.settings }) as (keyof Settings)[];
  // The doctor has found this folder, by whatever path.
  const differing = names.filter(
    (name) =>
      name !== 'DATA_DIR' && name !== 'LOG_LEVEL' && String(settings[name]) !== String(task.settings[name]),
  );
  const database = await examineDatabase(db, 'The embedded database is in use', { shouldRun: true });
  return JSON.stringify({ database, differing } satisfies Answer);
}
