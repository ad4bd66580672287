import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Database, type Migrations, refuseNewer, storedVersions } from '@throwdown/database';
import { backUp } from './backup';

const DAY_MS = 24 * 60 * 60 * 1000;
const KEPT = { daily: 7, 'before-upgrade': 3 };

type Kind = keyof typeof KEPT;

/** The backups that an embedded site keeps by itself, in DATA_DIR/backups. */
export class AutomaticBackups {
  private readonly folder: string;

  constructor(
    private readonly db: Database,
    dataFolder: string,
  ) {
    this.folder = join(dataFolder, 'backups');
  }

  /** Makes one unless there is one from the last day. Gives the path of a new one. */
  async daily(now: number): Promise<string | null> {
    const newest = (await this.list('daily')).at(-1);
    const madeAt = newest ? Date.parse(newest.replace(/^daily-(.*T..)(..)(..Z).*/, '$1:$2:$3')) : -Infinity;
    return Math.abs(now - madeAt) < DAY_MS ? null : this.make('daily', now);
  }

  /** Makes one if this release is about to change the tables of an existing site. */
  async beforeUpgrade(migrations: readonly Migrations[], now: number): Promise<string | null> {
    const stored = await storedVersions(this.db);
    refuseNewer(stored, migrations);
    const due = migrations.some(({ name, steps }) => steps.length > (stored.get(name) ?? 0));
    return stored.size > 0 && due ? this.make('before-upgrade', now) : null;
  }

  private async make(kind: Kind, now: number): Promise<string> {
    const older = await this.list(kind);
    const name = `${kind}-${new Date(now).toISOString().replace(/:|\.\d+/g, '')}.backup`;
    await backUp(this.db, join(this.folder, name), now);
    const surplus = older.filter((each) => each !== name).slice(0, 1 - KEPT[kind]);
    // A kill in the middle of an earlier backup leaves its draft.
    const drafts = (await readdir(this.folder)).filter(
      (each) => each.startsWith(kind) && each.endsWith('.partial'),
    );
    for (const each of [...surplus, ...drafts]) await rm(join(this.folder, each));
    return join(this.folder, name);
  }

  /** Oldest first. Files with other names are somebody's own, and are left alone. */
  private async list(kind: Kind): Promise<string[]> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const ours = new RegExp(`^${kind}-[\\d-]{10}T\\d{6}Z\\.backup$`);
    return (await readdir(this.folder)).filter((name) => ours.test(name)).sort();
  }
}
