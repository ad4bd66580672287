import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Machine } from './machine';
import { Service } from './service';

/**
 * A real file system that is small enough to fill: a tmpfs, on Linux. It is mounted in a namespace of its own, so it
 * needs no root and goes with the process that holds it.
 */
export class SmallDisk {
  private fillers = 0;

  private constructor(readonly path: string) {}

  static async mount(machine: Machine, megabytes: number): Promise<SmallDisk> {
    const point = machine.path();
    mkdirSync(point);
    const script = 'mount -t tmpfs -o "size=$1m" tmpfs "$2" && echo mounted && exec sleep infinity';
    const holder = new Service({
      name: 'A tmpfs in a user namespace',
      command: ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh', String(megabytes), point],
      logFile: `${point}.log`,
      ready: /^mounted$/m,
    });
    await machine.adopt(holder);
    const disk = new SmallDisk(`/proc/${holder.pid}/root${point}`);
    // Whatever goes wrong, no other disk is ever filled.
    const { blocks, bsize } = statfsSync(disk.path);
    if (blocks * bsize !== megabytes * 2 ** 20) throw new Error(`${disk.path} is not the small disk.`);
    return disk;
  }

  /** Takes every byte that is free, as another program might. */
  fill(): void {
    mkdirSync(join(this.path, 'filler'), { recursive: true });
    const piece = Buffer.alloc(16 * 2 ** 20);
    try {
      for (;;) writeFileSync(join(this.path, 'filler', String(this.fillers++)), piece);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  free(): void {
    rmSync(join(this.path, 'filler'), { recursive: true, force: true });
  }
}
