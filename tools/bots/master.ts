// The Master's figures in docs/engine.md.
import { estimate, formatTable } from '@throwdown/arena';
import { loadDictionary } from '@throwdown/dictionary';
import { type Random, seededRandom } from '@throwdown/random';
import { Engine, engineFor, playWordMatch, WordBot, type WordPlayer } from '@throwdown/word-strategies';
import { fitWeights } from './regression';
import { drawFrom, type Played, playOut } from './self-play';

const TRAINING = [300, 300];

function share(wins: readonly boolean[]): string {
  const { mean, margin } = estimate([wins.map((won) => (won ? 100 : 0))]);
  return `${mean.toFixed(1)}% ± ${margin?.toFixed(1)}`;
}

function againstExpert(matches: number, random: Random): void {
  const dictionary = loadDictionary();
  const [master, expert] = [new WordBot('MASTER', dictionary), new WordBot('EXPERT', dictionary)];
  const times: number[] = [];
  const timed: WordPlayer = Object.assign(Object.create(master), {
    letter(...asked: Parameters<WordBot['letter']>): string {
      const start = process.cpuUsage();
      const letter = master.letter(...asked);
      const { user, system } = process.cpuUsage(start);
      times.push((user + system) / 1000);
      return letter;
    },
  });
  const outcomes = Array.from(
    { length: matches },
    () => playWordMatch({ timed, expert }, 5, dictionary, random).outcome,
  );
  times.sort((a, b) => a - b);
  const at = (part: number): string => `${times[Math.floor(part * (times.length - 1))]?.toFixed(2)} ms`;
  console.log(`Against the Expert: ${share(outcomes.map((outcome) => outcome?.winnerId === 'timed'))}`);
  console.log(
    `Ended by a challenge: ${outcomes.filter((outcome) => outcome?.ending === 'CHALLENGE').length}`,
  );
  console.log(`CPU time for a move: median ${at(0.5)}, 99.9th percentile ${at(0.999)}, longest ${at(1)}`);
}

/** Each position counts for both players, so the bands above a half say all. */
function calibration(master: Engine, matches: number, random: Random): void {
  const bands = Array.from({ length: 5 }, () => ({ count: 0, stated: 0, won: 0 }));
  for (let match = 0; match < matches; match++) {
    const { won, steps } = playOut((position) => {
      const { chance, mine, theirs } = master.analyse(position);
      return { chance, mine: drawFrom(mine, random), theirs: drawFrom(theirs, random) };
    });
    for (const { chance } of steps) {
      const ahead = Math.max(chance, 1 - chance);
      const band = bands[Math.min(4, Math.floor(ahead * 10) - 5)];
      if (band)
        Object.assign(band, {
          count: band.count + 1,
          stated: band.stated + ahead,
          won: band.won + Number(won === chance >= 0.5),
        });
    }
  }
  const rows = bands.map(({ count, stated, won }) => [
    count,
    ...[stated, won].map((sum) => ((100 * sum) / count).toFixed(1)),
  ]);
  console.log(formatTable([['Positions', 'Stated, %', 'Won, %'], ...rows]));
}

/**
 * It is told the Master's odds for each letter, tries every letter of its own against them, and looks a round further
 * than the Master does. Its value at the horizon is then fitted to its own matches against the Master, twice over.
 */
function bestResponse(master: Engine, matches: number, random: Random): void {
  const { graph } = master;
  const play = (responder: Engine, count: number): Played[] =>
    Array.from({ length: count }, () =>
      playOut((position) => {
        const { theirs } = master.analyse(position);
        const tried = graph
          .edgesFrom(position.mine)
          .map((mine) => ({ mine, chance: responder.chanceWith(position, mine, theirs) }));
        const best = tried.reduce((one, other) => (other.chance > one.chance ? other : one));
        return { ...best, theirs: drawFrom(theirs, random) };
      }),
    );
  let responder = new Engine(graph, master.weights, master.depth + 1);
  for (const count of TRAINING) {
    const played = play(responder, count);
    console.log(`A best response in training: ${share(played.map(({ won }) => won))}`);
    responder = new Engine(
      graph,
      fitWeights(
        graph,
        played.flatMap(({ steps }) => steps),
      ),
      responder.depth,
    );
  }
  console.log(`The best response: ${share(play(responder, matches).map(({ won }) => won))}`);
}

export function measureMaster(matches: number, seed: string): void {
  const master = engineFor(loadDictionary());
  againstExpert(matches, seededRandom(seed, 'expert'));
  calibration(master, matches, seededRandom(seed, 'calibration'));
  // Its deeper search costs ten times as much.
  bestResponse(master, Math.ceil(matches / 4), seededRandom(seed, 'response'));
}
