import { AutomaticBackups, backupFolder } from '@throwdown/backup';
import { openDatabase } from '@throwdown/database';
import { features } from '@throwdown/features';
import { migrationsOf, type PlatformOptions } from '@throwdown/runtime';
import type { Settings } from '@throwdown/settings';
import type { Logger } from 'pino';

/** What a site with every feature is opened with. If it keeps backups, it is backed up before this release changes its tables. */
export async function siteOptions(settings: Settings, logger: Logger): Promise<PlatformOptions> {
  const db = await openDatabase(settings, logger);
  try {
    const folder = backupFolder(settings);
    if (folder !== null) {
      const backups = new AutomaticBackups(db, folder);
      const file = await backups.beforeUpgrade(migrationsOf(features), Date.now());
      if (file) logger.info({ file }, 'Backed up before upgrading');
    }
  } catch (error) {
    await db.close();
    throw error;
  }
  return { settings, features, logger, db };
}
