import { readdirSync, readFileSync } from 'node:fs';
import type { Service } from '@throwdown/stack';

const TICKS_PER_SECOND = 100;

export interface Usage {
  readonly cpuSeconds: number;
  /** Resident. */
  readonly megabytes: number;
  /** The sum of the most that each process has had resident. */
  readonly peakMegabytes: number;
}

/** Empty once the process has ended. */
function read(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** What Linux says that a service and all the processes that it has started are using. Asking them would be work for them. */
export function usageOf({ pid }: Service): Usage {
  const usage = { cpuSeconds: 0, megabytes: 0, peakMegabytes: 0 };
  for (const each of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    // The fields after the name: see proc_pid_stat(5). A service leads a session of its own.
    const fields = (read(each, 'stat').split(') ').at(-1) ?? '').split(' ').map(Number);
    if (pid === undefined || fields[3] !== pid) continue;
    const status = read(each, 'status');
    const megabytes = (name: string): number =>
      (Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1] ?? 0) * 1024) / 1e6;
    usage.cpuSeconds += fields.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0) / TICKS_PER_SECOND;
    usage.megabytes += megabytes('VmRSS');
    usage.peakMegabytes += megabytes('VmHWM');
  }
  return usage;
}
