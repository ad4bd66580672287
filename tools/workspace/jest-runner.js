// Runs a spec file with Jest's own runner, jest-circus, but loads it with Node's `import` and not into a sandbox.
// A sandbox loads Nest, GraphQL and PGlite afresh for every file, and never keeps them long enough to be optimized.
// So the files that one worker runs share their modules: the global `jest` makes spies, and mocks no module.
import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import circus from 'jest-circus/runner';
import { ModuleMocker } from 'jest-mock';
import { register } from 'tsx/esm/api';

const LOOK_MS = 10;

const require = createRequire(import.meta.url);

register();
// Node opens these on first use, which would look like a leak in whichever file came first.
void [process.stdin, process.stdout, process.stderr];
const mocker = new ModuleMocker(globalThis);
globalThis.jest = mocker;

/** Circus holds one file's tests in its module, and its listeners in a global, so each file gets a new copy. */
function loadCircus(file) {
  delete require.cache[file];
  delete globalThis[Symbol.for('EVENT_HANDLERS')];
  return require(file);
}

/** The timers, sockets, threads and processes that hold this process open, less those in `before`. */
function openSince(before) {
  const open = process.getActiveResourcesInfo();
  for (const kind of before) if (open.includes(kind)) open.splice(open.indexOf(kind), 1);
  return open;
}

export default async function runSpec(globalConfig, config, environment, runtime, path, report) {
  // Jest has just set this to use its sandbox's source maps. Node's default uses those of tsx.
  Error.prepareStackTrace = undefined;
  const unsandboxed = Object.assign(Object.create(runtime), {
    requireInternalModule: loadCircus,
    setGlobalsForRuntime: (globals) => Object.assign(globalThis, globals),
    unstable_shouldLoadAsEsm: () => true,
    unstable_importModule: (file) => import(pathToFileURL(file)),
  });

  const before = process.getActiveResourcesInfo();
  const storages = mocker.spyOn(AsyncLocalStorage.prototype, 'run').mock.contexts;
  const result = await circus.default(globalConfig, config, environment, unsandboxed, path, report);
  // Each copy of circus starts one, which would slow every promise from then on.
  for (const storage of storages) storage.disable();
  mocker.restoreAllMocks();

  // A leak fails the file that made it. Jest would only warn, at the end, that it had to kill some worker.
  // Time is counted in looks, since nothing can close while this process is kept waiting for a core.
  let looksLeft = config.testEnvironmentOptions.closingLimitMs / LOOK_MS;
  while (!result.failureMessage && openSince(before).length > 0) {
    if (looksLeft-- <= 0) throw new Error(`The tests passed, but left open: ${openSince(before).join(', ')}`);
    await sleep(LOOK_MS);
  }
  return result;
}
