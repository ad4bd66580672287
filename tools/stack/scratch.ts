import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Scratch {
  readonly path: string;
  remove(): void;
}

/** A temporary folder for a stack. Others may pass through it, as PostgreSQL must when root starts it. */
export function scratchFolder(): Scratch {
  const path = mkdtempSync(join(tmpdir(), 'throwdown-'));
  chmodSync(path, 0o711);
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}
