// A large write is made in slices, each a prepared transaction: on disk, seen by nobody, and not holding the connection.
// Preparing the last one decides the write. They are then all committed before anything else runs.
import type { PGliteOptions } from '@electric-sql/pglite';
import type { Connection } from './connection';
import type { Step } from './messages';

/** Past this, slices are joined. Each takes a sync to commit, and nothing runs between those. */
export const MOST_SLICES = 128;
const LAST = 'last slice';

export function prepareSlice(number: number | 'last'): Step {
  return { text: `prepare transaction '${number === 'last' ? LAST : `slice ${number}`}'` };
}

/** Commits the slices of a write that was decided, and drops those of one that was not. A crash may interrupt it. */
export async function settleSlices(connection: Connection): Promise<void> {
  const { rows } = await connection.run({
    text: 'select gid from pg_prepared_xacts order by gid = $1',
    values: [LAST],
  });
  const verb = rows.at(-1)?.['gid'] === LAST ? 'commit' : 'rollback';
  for (const { gid } of rows) await connection.run({ text: `${verb} prepared '${String(gid)}'` });
}

const LOCK_TIMEOUT_MS = 1;

interface Instance {
  readonly exports: { _emscripten_timeout(timer: number, now: number): void };
}

interface Emscripten {
  instantiateWasm(
    imports: { env: { _setitimer_js(timer: number, ms: number): number } },
    done: (instance: Instance, module: unknown) => void,
  ): unknown;
}

/**
 * A slice keeps its locks, and a statement that waited for one would spin for ever: PGlite's timers ring only between
 * statements. So the timer of `lock_timeout` is rung on the spot. This leans on internals, and a spec watches it.
 */
async function ringShortTimers(_: unknown, options: Emscripten): Promise<{ emscriptenOpts: Emscripten }> {
  const instantiateWasm: Emscripten['instantiateWasm'] = (imports, done) => {
    let instance: Instance | undefined;
    const setTimer = imports.env._setitimer_js;
    imports.env._setitimer_js = (timer, ms) => {
      if (!instance || ms === 0 || ms > LOCK_TIMEOUT_MS) return setTimer(timer, ms);
      setTimer(timer, 0);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * LOCK_TIMEOUT_MS);
      instance.exports._emscripten_timeout(timer, performance.now());
      return 0;
    };
    return options.instantiateWasm(imports, (made, module) => done((instance = made), module));
  };
  return { emscriptenOpts: { ...options, instantiateWasm } };
}

/** What a PGlite must be started with, besides `startParams`, to take slices. */
export function allowingSlices(startParams: readonly string[]): PGliteOptions {
  const settings = [
    `max_prepared_transactions=${MOST_SLICES + 1}`,
    // Memory is set aside for each slice's predicate locks, which only a serializable transaction would take.
    'max_pred_locks_per_transaction=10',
    `lock_timeout=${LOCK_TIMEOUT_MS}`,
  ];
  return {
    startParams: [...startParams, ...settings.flatMap((setting) => ['-c', setting])],
    extensions: { timers: { name: 'timers', setup: ringShortTimers } },
  };
}
