import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LinkGrammarJudge, measureJudge } from '.';

const judge = new LinkGrammarJudge({ timeoutMs: 100_000 });
const kinds = async (texts: string[]) => (await judge.judgeAll(texts)).map(({ kind }) => kind);

it('accepts statements, questions and commands', async () => {
  const texts = ['my_cat_is_black', 'Am I late?', 'stop', 'oh i forgot my hat', 'but i was there first'];
  expect(await kinds(texts)).toEqual(texts.map(() => 'accepted'));
});

it('finds no way to defend my_is_cat', async () => {
  const endings = ['', 'black', 'food expensive', 'nip good for you', 'a word', 'and the dog is asleep'];
  const texts = endings.map((ending) => `my is cat ${ending}`);
  expect(await kinds(texts)).toEqual(texts.map(() => 'rejected'));
});

it('takes no other ordinary word for an interjection, and no phrase for a sentence', async () => {
  const texts = ['man is cat black', 'rats is cat black', 'dear is cat black', 'black cat'];
  expect(await kinds(texts)).toEqual(texts.map(() => 'rejected'));
});

it('keeps each verdict with its text, and takes no text for a command', async () => {
  expect(await kinds(['!exit the the', '', 'we go\nhome', 'null set to', 'cats sleep'])).toEqual([
    'rejected',
    'failed',
    'accepted',
    'rejected',
    'accepted',
  ]);
});

it('is no more often wrong on the held-out set than the docs say', async () => {
  const { sentences, shuffles } = await measureJudge(judge, 'held-out');
  expect([sentences.cases, shuffles.cases]).toEqual([130, 126]);
  expect(sentences.wrong.length).toBeLessThanOrEqual(1);
  expect(shuffles.wrong.length).toBeLessThanOrEqual(11);
});

it('rules with a parser that was built with no speller', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'grammar-'));
  const program = join(folder, 'link-parser');
  // The real parser, to which the setting comes under a name that it does not know.
  const rename = 'sed s/spell=/no-such-setting=/';
  writeFileSync(program, `#!/bin/sh\n${rename} | link-parser $(echo "$@" | ${rename})\n`, { mode: 0o700 });
  const verdicts = await new LinkGrammarJudge({ program, timeoutMs: 100_000 }).judgeAll([
    'cats sleep',
    'my is cat',
  ]);
  rmSync(folder, { recursive: true });
  expect(verdicts).toEqual([{ kind: 'accepted' }, { kind: 'rejected' }]);
});
