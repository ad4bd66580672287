// Loaded before the program. Its clock is six minutes slow until SIGUSR2, so the drill need not sit through a mailed round.
import { isMainThread } from 'node:worker_threads';

const trueNow = Date.now;
if (isMainThread) {
  Date.now = () => trueNow() - 360_000;
  process.on('SIGUSR2', () => (Date.now = trueNow));
}
