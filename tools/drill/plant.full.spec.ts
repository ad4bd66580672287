import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { inCheckout, scratchFolder } from '@throwdown/stack';

test('a planted lost throw fails the drill, which leaves nothing behind', async () => {
  const scratch = scratchFolder();
  const args = ['--seed', '1', '--only', 'embedded', '--faults', '1', '--plant-lost-throw'];
  const drill = spawn(process.execPath, ['--import', 'tsx', 'tools/drill/main.ts', ...args], {
    cwd: inCheckout(''),
    env: { ...process.env, TMPDIR: scratch.path },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [output, [status]] = await Promise.all([text(drill.stdout), once(drill, 'exit')]);
  const left = readdirSync(scratch.path).filter((name) => name.startsWith('throwdown-'));
  scratch.remove();

  expect(output.match(/FAILED {2}.*/g)).toEqual(['FAILED  Every acknowledged throw is in the log once']);
  expect(output.match(/is not in the log/g)).toHaveLength(1);
  expect([status, left]).toEqual([1, []]);
}, 600_000);
