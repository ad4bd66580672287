// `npm run drill`: see docs/drill.md.
import { once, setMaxListeners } from 'node:events';
import { Machine, requireAll, runScript } from '@throwdown/stack';
import { Drill } from './drill';
import { readOptions } from './options';
import { isFull } from './plan';
import { report, reportRehearsals } from './report';

const options = readOptions(process.argv.slice(2));
const { seed, plan, keep } = options;
const limitMinutes = 15 + Math.ceil(plan.length / 2);

await runScript(async (atExit) => {
  if (plan.some(isFull)) requireAll(['postgres', 'java', 'kcat']);
  if (plan.includes('mail') || plan.includes('silent-mail')) requireAll(['dovecot']);
  console.error(`Seed ${seed}: ${plan.length} faults, in at most ${limitMinutes} minutes.`);

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  setTimeout(() => stop.abort(new Error(`Not done in ${limitMinutes} minutes.`)), limitMinutes * 60_000);
  const machine = new Machine();
  const drill = new Drill(options, machine, stop).run();
  atExit(async () => {
    stop.abort(new Error('Interrupted.'));
    await (keep ? machine.close() : machine.dispose());
    if (keep) console.error(`The data and logs are in ${machine.path('')}`);
  });

  const results = await Promise.race([
    drill.catch((error: unknown) => stop.abort(error)),
    once(stop.signal, 'abort').then(() => undefined),
  ]);
  if (!results) console.log(`\nFAILED  ${(stop.signal.reason as Error).message}`);
  const held = results?.sites.map(report).every(Boolean);
  if (results) reportRehearsals(results.rehearsed);
  const seconds = Math.round(performance.now() / 1000);
  console.log(`\nThe drill with seed ${seed} ${held ? 'passed' : 'FAILED'} in ${seconds} s.`);
  return held ? 0 : 1;
});
