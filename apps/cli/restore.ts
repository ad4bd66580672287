import { restore } from '@throwdown/backup';
import { openDatabase } from '@throwdown/database';
import { features } from '@throwdown/features';
import { migrationsOf } from '@throwdown/runtime';
import { readSettings } from '@throwdown/settings';

export async function restoreSite(file: string): Promise<void> {
  const settings = readSettings(process.env);
  const { rows, createdAt } = await restore(file, () => openDatabase(settings), {
    migrations: migrationsOf(features),
    afterwards: features.flatMap(({ afterRestore }) => afterRestore ?? []),
  });
  console.log(`Restored ${rows} rows, as they were at ${createdAt}.`);
}
