// `npm run fit`: fits the Word RPS engine's value at the horizon by self-play, and writes its weights.
import { writeFileSync } from 'node:fs';
import { loadDictionary } from '@throwdown/dictionary';
import { pick, seededRandom } from '@throwdown/random';
import { type Edge, Engine, engineFor, type Mix } from '@throwdown/word-strategies';
import { fitWeights, NO_WEIGHTS, type Sample } from './regression';
import { drawFrom, mirrored, playOut } from './self-play';

const GENERATIONS = [300, 300, 300, 300, 600, 2000];
/** How often a letter is any legal one. A search, and a review of people's play, meet positions that the engine avoids. */
const STRAYING = 0.25;

const { graph } = engineFor(loadDictionary());
const random = seededRandom('fit');
const choose = (mix: Mix, node: number): Edge =>
  random() < STRAYING ? pick(graph.edgesFrom(node), random) : drawFrom(mix, random);

// Each generation plays itself, and the next learns to say at a glance what this one found by searching.
let weights = NO_WEIGHTS;
for (const matches of GENERATIONS) {
  const engine = new Engine(graph, weights, 2);
  const samples: Sample[] = [];
  for (let match = 0; match < matches; match++) {
    const { steps } = playOut((position) => {
      const { chance, mine, theirs } = engine.analyse(position);
      return { chance, mine: choose(mine, position.mine), theirs: choose(theirs, position.theirs) };
    });
    for (const step of steps)
      samples.push(step, { position: mirrored(step.position), chance: 1 - step.chance });
  }
  weights = fitWeights(graph, samples);
  console.log(`Fitted to ${samples.length / 2} positions of ${matches} matches.`);
}

const lines = weights.map((cell) => `  [${cell.map((weight) => Number(weight.toFixed(3))).join(', ')}],\n`);
writeFileSync(
  new URL('../../libs/strategies/word/engine/weights.generated.ts', import.meta.url),
  `// Made by \`npm run fit\`. See horizon.ts.\nexport const WEIGHTS = [\n${lines.join('')}];\n`,
);
