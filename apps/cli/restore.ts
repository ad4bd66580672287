import { restore, restorePlanOf } from '@throwdown/backup';
import { openDatabase } from '@throwdown/database';
import { features } from '@throwdown/features';
import { readSettings } from '@throwdown/settings';

export async function restoreSite(file: string): Promise<void> {
  const settings = readSettings(process.env);
  const { rows, createdAt } = await restore(file, () => openDatabase(settings), restorePlanOf(features));
  console.log(`Restored ${rows} rows, as they were at ${createdAt}.`);
}
