import { readFileSync } from 'node:fs';
import type { LinkGrammarJudge } from './link-grammar';

export interface Mistakes {
  readonly cases: number;
  readonly wrong: readonly string[];
}

/** Runs the judge on one half of the model-labelled set. It needs a checkout: the build leaves fixtures out. */
export async function measureJudge(
  judge: LinkGrammarJudge,
  part: 'tuning' | 'held-out',
): Promise<{ sentences: Mistakes; shuffles: Mistakes }> {
  const rows = readFileSync(new URL('./fixtures/sentences.tsv', import.meta.url), 'utf8')
    .split(/\r?\n/)
    .map((line) => line.split('\t'))
    .filter((row) => row[0] === part);
  const mistakes = async (texts: string[], right: string): Promise<Mistakes> => {
    const verdicts = await judge.judgeAll(texts);
    return { cases: texts.length, wrong: texts.filter((_, index) => verdicts[index]?.kind !== right) };
  };
  const sentences = rows.map(([, sentence = '']) => sentence);
  const shuffles = rows.flatMap(([, , shuffle = '', isSentence]) => (isSentence === 'no' ? [shuffle] : []));
  return { sentences: await mistakes(sentences, 'accepted'), shuffles: await mistakes(shuffles, 'rejected') };
}
