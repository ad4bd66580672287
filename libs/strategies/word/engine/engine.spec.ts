import { loadDictionary } from '@throwdown/dictionary';
import { pick, seededRandom } from '@throwdown/random';
import { chanceAtHorizon, engineFor, START } from '.';
import { solveMatrix } from './matrix-game';
import { WordGraph } from './word-graph';

const dictionary = loadDictionary();
const engine = engineFor(dictionary);
const at = (mine, theirs, myNeed, theirNeed) => ({
  mine: engine.graph.find(mine),
  theirs: engine.graph.find(theirs),
  myNeed,
  theirNeed,
});

test('neither side of a solved game can do better than its value, however many payoffs tie', () => {
  const random = seededRandom('matrix');
  for (let run = 0; run < 2000; run++) {
    const [height, width] = [1, 1].map(() => 1 + Math.floor(random() * 9));
    const payoffs = Array.from({ length: height * width }, () =>
      run % 2 ? random() : pick([0, 0.5, 1], random),
    );
    const { value, rows, columns } = solveMatrix(payoffs, width);
    const sum = (odds, payoff) => odds.reduce((total, each, index) => total + each * payoff(index), 0);
    const worst = Math.min(...columns.map((_, column) => sum(rows, (row) => payoffs[row * width + column])));
    const best = Math.max(...rows.map((_, row) => sum(columns, (column) => payoffs[row * width + column])));
    const errors = [worst - value, best - value, sum(rows, () => 1) - 1, sum(columns, () => 1) - 1];
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-9);
  }
});

test('the graph spells its words and no others, and shares their endings', () => {
  const graph = new WordGraph(['cat', 'cats', 'hat', 'hats', 'hut']);
  const spelled = (node, text) =>
    graph.edgesFrom(node).flatMap(({ letter, to }) => (to === START ? text : spelled(to, text + letter)));
  expect(spelled(START, '')).toEqual(['cat', 'cats', 'hat', 'hats', 'hut']);
  expect([graph.find('ca'), graph.find('cu')]).toEqual([graph.find('ha'), null]);
});

test('a level match is even, and both players agree on any other', () => {
  for (const need of [1, 5, 200]) expect(engine.analyse(at('', '', need, need)).chance).toBeCloseTo(0.5, 6);
  const random = seededRandom('positions');
  for (let run = 0; run < 40; run++) {
    const [mine, theirs] = [1, 1].map(() => pick(dictionary.commonWords(), random).slice(0, 3));
    const [myNeed, theirNeed] = [1, 1].map(() => pick([1, 2, 5, 9], random));
    const both =
      engine.analyse(at(mine, theirs, myNeed, theirNeed)).chance +
      engine.analyse(at(theirs, mine, theirNeed, myNeed)).chance;
    expect(both).toBeCloseTo(1, 3);
  }
});

test('from the start of two words, a point is worth having at every score, and none is decisive', () => {
  for (let myNeed = 1; myNeed <= 6; myNeed++)
    for (let theirNeed = 1; theirNeed <= 6; theirNeed++) {
      const [now, behind] = [0, 1].map((more) =>
        chanceAtHorizon(engine.graph, engine.weights, at('', '', myNeed + more, theirNeed)),
      );
      expect([myNeed, theirNeed, behind < now && now < 0.999]).toEqual([myNeed, theirNeed, true]);
    }
});

test('an opponent with one hand left is beaten for certain', () => {
  const { chance, mine } = engine.analyse(at('', 'puz', 1, 1));
  expect(chance).toBeCloseTo(1, 9);
  expect(mine.map(({ letter }) => letter).join('')).toMatch(/^[j-r]+$/);
});
