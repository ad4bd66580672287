import { createInterface } from 'node:readline';
import type { Command } from 'commander';

export function bot(program: Command): void {
  program
    .command('bot')
    .summary('play classic RPS on standard input and output')
    .description(
      "Play classic RPS as the best house bot. It reads `new` (a match begins) or the opponent's last throw, " +
        'and answers each line with R, P or S.',
    )
    .option('--seed <text>', 'repeat the same play (default: secure randomness)')
    .action(async ({ seed }: { seed?: string }) => {
      const { speakProtocol } = await import('@throwdown/arena');
      const { Predictor } = await import('@throwdown/classic-strategies');
      const { secureRandom, seededRandom } = await import('@throwdown/random');
      const random = seed === undefined ? secureRandom : seededRandom(seed);
      const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
      for await (const answer of speakProtocol(lines, () => new Predictor(random))) console.log(answer);
    });
}
