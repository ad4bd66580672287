import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `check` gives something truthy, and returns that. A check that throws is tried again. */
export async function until<T>(check: () => T | Promise<T>, timeoutMs = 60_000): Promise<NonNullable<T>> {
  const end = performance.now() + timeoutMs;
  for (;;) {
    let cause: unknown;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > end)
      throw new Error(`Gave up waiting for ${String(check)}\n${String(cause ?? '')}`, { cause });
    await sleep(20);
  }
}
