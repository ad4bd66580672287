import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LinkGrammarJudge, readSentence } from '.';

const folder = mkdtempSync(join(tmpdir(), 'grammar-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe('a judge that cannot rule', () => {
  it('is no judge when the program is not installed', async () => {
    const judge = new LinkGrammarJudge({ program: join(folder, 'absent') });
    expect(await judge.judge('my cat is black')).toEqual({ kind: 'no-judge' });
  });

  it.each([
    ['crashes', 'exit 3', 20_000, 'The parser stopped (3).'],
    ['hangs', 'exec sleep 60', 100, 'The parser ran out of time.'],
    ['says nothing of the text', 'echo Bye.', 20_000, 'The parser gave no verdict.'],
  ])('fails, rather than rejects, when the program %s', async (name, script, timeoutMs, reason) => {
    const program = join(folder, name);
    writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o700 });
    const verdict = await new LinkGrammarJudge({ program, timeoutMs }).judge('my cat is black');
    expect(verdict).toEqual({ kind: 'failed', reason });
  });
});

describe('readSentence', () => {
  it.each(['my_cat_is_naive', '  My cat\u00a0is “naïve”.\r\n', 'MY CAT, IS NAIVE!'])('reads %j', (typed) => {
    expect(readSentence(typed)).toEqual({ ok: true, value: ['my', 'cat', 'is', 'naive'] });
  });

  it.each([
    ['?', 'SENTENCE_EMPTY'],
    ['it isn’t', 'NOT_LETTERS'],
    ['i have 2 cats', 'NOT_LETTERS'],
    ['a '.repeat(121), 'SENTENCE_TOO_LONG'],
    ['a'.repeat(2001), 'SENTENCE_TOO_LONG'],
  ])('refuses case %#', (typed, code) => {
    expect(readSentence(typed)).toMatchObject({ ok: false, error: { code } });
  });
});
