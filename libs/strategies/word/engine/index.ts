import type { Dictionary } from '@throwdown/dictionary';
import { Engine } from './engine';
import { WEIGHTS } from './weights.generated';
import { WordGraph } from './word-graph';

export * from './engine';
export * from './horizon';
export { type Edge, SPANS, START, type WordGraph } from './word-graph';

/** The level of the dictionary's rarest words. */
export const RAREST = 80;

const engines = new WeakMap<Dictionary, Engine>();

/** The fitted engine, over every word that is not offensive. Making it takes about a second, once. */
export function engineFor(dictionary: Dictionary): Engine {
  const engine =
    engines.get(dictionary) ?? new Engine(new WordGraph(dictionary.commonWords(RAREST)), WEIGHTS);
  engines.set(dictionary, engine);
  return engine;
}
