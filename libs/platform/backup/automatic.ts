import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Database,
  diskState,
  type Migrations,
  MIGRATION_LOCK,
  needsUpgrade,
  refuseNewer,
  sql,
  storedVersions,
} from '@throwdown/database';
import { DAY, HOUR } from '@throwdown/kernel';
import { type Settings, StartupError } from '@throwdown/settings';
import { backUp } from './backup';

const KEPT = { daily: 7, 'before-upgrade': 3 };
const LOCKS = { daily: 'throwdown daily backup', 'before-upgrade': MIGRATION_LOCK };

type Kind = keyof typeof KEPT;

export interface KeptBackup {
  readonly path: string;
  readonly madeAt: number;
}

/** Where a site keeps its own backups. One on PostgreSQL keeps none unless it is given a folder. */
export function backupFolder({ BACKUP_DIR, DATABASE_URL, DATA_DIR }: Settings): string | null {
  return BACKUP_DIR ?? (DATABASE_URL === undefined ? join(DATA_DIR, 'backups') : null);
}

/** The latest of the backups that a site has made by itself, or null if the folder has none. */
export async function newestBackup(folder: string, now = Date.now()): Promise<KeptBackup | null> {
  const all = [...(await list(folder, 'daily', now)), ...(await list(folder, 'before-upgrade', now))];
  return all.sort((a, b) => a.madeAt - b.madeAt).at(-1) ?? null;
}

/**
 * Oldest first. Files with other names are somebody's own, and are left alone. So are those dated in the future:
 * either their clock was wrong or ours is, and they must neither put off the next backup nor push out a good one.
 */
async function list(folder: string, kind: Kind, now: number): Promise<KeptBackup[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  const ours = new RegExp(`^${kind}-([\\d-]{10}T\\d\\d)(\\d\\d)(\\d\\dZ)\\.backup$`);
  return names
    .filter((name) => ours.test(name))
    .sort()
    .map((name) => ({ path: join(folder, name), madeAt: Date.parse(name.replace(ours, '$1:$2:$3')) }))
    .filter(({ madeAt }) => madeAt <= now + HOUR);
}

/** The backups that a site keeps by itself. */
export class AutomaticBackups {
  constructor(
    private readonly db: Database,
    private readonly folder: string,
  ) {}

  /** Makes one unless there is one from the last day. Gives the path of a new one. */
  daily(now: number): Promise<string | null> {
    return this.makeIf('daily', now, async () => {
      const newest = (await list(this.folder, 'daily', now)).at(-1);
      return !newest || now - newest.madeAt >= DAY;
    });
  }

  /** Makes one if this release is about to change the tables of an existing site. */
  beforeUpgrade(migrations: readonly Migrations[], now: number): Promise<string | null> {
    return this.makeIf('before-upgrade', now, async () => {
      const stored = await storedVersions(this.db);
      refuseNewer(stored, migrations);
      return stored.size > 0 && needsUpgrade(stored, migrations);
    });
  }

  /** The processes that share a PostgreSQL take turns. */
  private makeIf(kind: Kind, now: number, isDue: () => Promise<boolean>): Promise<string | null> {
    const work = async (): Promise<string | null> => {
      await this.removeDrafts(kind);
      return (await isDue()) ? this.make(kind, now) : null;
    };
    if (!this.db.channel) return work();
    return this.db.transaction(async (tx) => {
      await tx.script('set local idle_in_transaction_session_timeout = 0');
      await tx.query(sql`select pg_advisory_xact_lock(hashtext(${LOCKS[kind]}))`);
      return work();
    });
  }

  /** A kill in the middle of a backup leaves its draft. A folder that cannot be read must not keep a site from starting. */
  private async removeDrafts(kind: Kind): Promise<void> {
    const draft = new RegExp(`^${kind}-[\\d-]{10}T\\d{6}Z\\.backup\\..*\\.partial$`);
    for (const name of await readdir(this.folder).catch(() => []))
      if (draft.test(name)) await rm(join(this.folder, name), { force: true });
  }

  private async make(kind: Kind, now: number): Promise<string> {
    const { folder } = this;
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause: Error) => {
      throw new StartupError(`Backups cannot be kept in ${folder}: ${cause.message}. Check BACKUP_DIR.`, {
        cause,
      });
    });
    // The disk may be the database's too, and a backup must not be what fills it.
    const newest = await newestBackup(folder, now);
    if (diskState(folder, newest ? (await stat(newest.path)).size : 0).level === 'FULL')
      throw new StartupError(`The disk that holds ${folder} is too full for a backup. Free some space.`);

    const path = join(folder, `${kind}-${new Date(now).toISOString().replace(/:|\.\d+/g, '')}.backup`);
    const older = (await list(folder, kind, now)).filter((each) => each.path !== path);
    await backUp(this.db, path, now);
    for (const surplus of older.slice(0, 1 - KEPT[kind])) await rm(surplus.path);
    return path;
  }
}
