import { randomInt } from 'node:crypto';
import { constants } from 'node:os';
import type { Command } from 'commander';
import { upTo } from '../whole-number';

const DEFAULT_HOUSE = 'predictor,meta-quick,markov,beat-last,biased,random';
const START_MS = 5000;

interface Options {
  readonly house: string;
  readonly matches: number;
  readonly throws: number;
  readonly timeout: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly list?: boolean;
}

export function arena(program: Command): void {
  program
    .command('arena')
    .summary('play a classic RPS round robin between bots')
    .description(
      'Play a classic RPS round robin between house bots and your programs. A program reads `new` (a match ' +
        "begins) or the opponent's last throw, and answers each line with R, P or S.",
    )
    .argument('[programs...]', 'command lines for your shell, each in quotes: "python3 bot.py"')
    .option('--house <names>', 'house bots, separated by commas; or all, or none', DEFAULT_HOUSE)
    .option('--list', 'print the names of the house bots')
    .option('--matches <n>', 'matches for each pair', upTo(10_000), 5)
    .option('--throws <n>', 'throws in a match', upTo(100_000), 1000)
    .option(
      '--timeout <ms>',
      `a program's time for a throw, with ${START_MS} more to start`,
      upTo(600_000),
      1000,
    )
    .option('--seed <text>', "repeat the house bots' play (default: a new seed, which is printed)")
    .option('--json', 'print the results as JSON, with every pairing and forfeit')
    .action(run);
}

async function run(commands: string[], options: Options): Promise<void> {
  const { formatStandings, houseContestant, playRoundRobin, ProgramContestant } =
    await import('@throwdown/arena');
  const { HOUSE_BOTS } = await import('@throwdown/classic-strategies');
  if (options.list) return console.log([...HOUSE_BOTS.keys()].join('\n'));

  const asked = options.house
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((name) => name !== '' && name !== 'none');
  const taken = new Set(asked.flatMap((name) => (name === 'all' ? [...HOUSE_BOTS.keys()] : [name])));
  const house = [...taken].map((name) => {
    const entrant = HOUSE_BOTS.get(name);
    if (!entrant) throw new Error(`There is no house bot "${name}". \`throwdown arena --list\` names them.`);
    return houseContestant(name, entrant);
  });
  if (commands.some((command) => command.trim() === ''))
    throw new Error("A program's command line is empty.");
  const clock = { throwMs: options.timeout, startMs: START_MS };
  const programs = commands.map(
    (command) => new ProgramContestant(claimName(command, taken), command, clock),
  );
  if (taken.size < 2) throw new Error('A round robin needs two bots. Name more programs or house bots.');

  // Programs run in their own process groups, so a signal to the arena does not reach them.
  const stopPrograms = (): void => programs.forEach((each) => each.stop());
  process.once('exit', stopPrograms);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  const { matches, throws, seed = String(randomInt(1_000_000)) } = options;
  const standings = await playRoundRobin([...house, ...programs], { matches, throws, seed }).finally(
    stopPrograms,
  );
  if (options.json) return console.log(JSON.stringify({ seed, matches, throws, standings }));
  console.log(`Matches for each pair: ${matches}. Throws in a match: ${throws}. Seed: ${seed}.\n`);
  console.log(formatStandings(standings));
}

/** A program that is entered twice plays itself, as `name` and `name (2)`. */
function claimName(command: string, taken: Set<string>): string {
  let name = command;
  for (let copy = 2; taken.has(name); copy++) name = `${command} (${copy})`;
  taken.add(name);
  return name;
}
