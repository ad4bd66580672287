import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('.', import.meta.url));

function install(): void {
  const record = `${folder}node_modules/.package-lock.json`;
  if (existsSync(record) && statSync(record).mtimeMs >= statSync(`${folder}package-lock.json`).mtimeMs)
    return;
  console.error("Installing the benchmark's peers...");
  const { status } = spawnSync('npm', ['ci', '--ignore-scripts', '--prefix', folder], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error("The benchmark's peers could not be installed: see above.");
}

/** Imports a package of this folder. The caller states its type, so that the type check needs no peers. */
export function loadPeer<Exports>(name: string): Promise<Exports> {
  install();
  return import(name) as Promise<Exports>;
}
