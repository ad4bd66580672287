import { setFlagsFromString } from 'node:v8';

/** Suits V8 to a small host. It holds for all threads, so call it before any is started. */
export function spareMemory(): void {
  // Otherwise a heap may grow to four times its live size before it is collected, whatever the process is capped at.
  setFlagsFromString('--heap-growing-percent=30');
  // Optimizing PGlite's WebAssembly takes 100 MB that is not given back. Without it a long statement takes half as
  // long again, and a short one about the same.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}
