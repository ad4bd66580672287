// Writes libs/dictionary/assets from Debian's `scowl` package.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { cuss } from 'cuss';

const LISTS = '/usr/share/dict/scowl/';
const NOTICES = '/usr/share/doc/scowl/copyright';
const ASSETS = new URL('../../libs/dictionary/assets/', import.meta.url);
const MAX_LEVEL = 80;

// SCOWL's word lists hold letters, their plurals and symbols for units. Nearly all lack a vowel, as few words do.
const WORDS_WITHOUT_VOWELS =
  /^(brrr?|crwths?|cwms?|hmm|nth|pfft|phpht|pht|pssts?|pwns?|shh?|tsks?|tsktsks?|zzz)$/;
const SYMBOLS_WITH_VOWELS = /^(e|o|u|y|es|ys|kcal|cosech|coth|sech|sinh|tanh)$/;

function isWord(entry: string): boolean {
  if (!/^[a-z]+$/.test(entry)) return false;
  return /[aeiouy]/.test(entry) ? !SYMBOLS_WITH_VOWELS.test(entry) : WORDS_WITHOUT_VOWELS.test(entry);
}

/** Errs towards yes, since it only keeps a bot from spelling the word. */
function mayOffend(word: string): boolean {
  const stem = word.replace(/(e?s|e?d|ings?|ers?|ie[rs]|iest|ied|ish|y)$/, '');
  const forms = [word, word.replace(/s$/, ''), stem, `${stem}e`, `${stem}y`, stem.replace(/(.)\1$/, '$1')];
  return forms.some((form) => Object.hasOwn(cuss, form));
}

const levels = new Map<string, number>();
for (const list of readdirSync(LISTS)) {
  const level = Number(/-words\.(\d+)$/.exec(list)?.[1] ?? Infinity);
  if (level > MAX_LEVEL) continue;
  for (const entry of readFileSync(LISTS + list, 'utf8').split('\n')) {
    const word = entry.normalize('NFD').replace(/\p{M}/gu, '');
    if (isWord(word)) levels.set(word, Math.min(level, levels.get(word) ?? level));
  }
}

const words = [...levels.keys()].sort();
const release = execFileSync('dpkg-query', ['-Wf', '${source:Upstream-Version}', 'scowl']).toString();
const digest = createHash('sha256').update(words.join('\n')).digest('hex').slice(0, 8);
const version = `scowl-${release}-${digest}`;
const lines = words.map((word) => `${word} ${levels.get(word)}${mayOffend(word) ? '!' : ''}\n`);
const notices = readFileSync(NOTICES, 'utf8');

writeFileSync(new URL('scowl-words.txt.gz', ASSETS), gzipSync(`${version}\n${lines.join('')}`, { level: 9 }));
writeFileSync(new URL('scowl-notices.txt', ASSETS), notices.slice(notices.indexOf('The collective work')));
console.log(`${version}: ${words.length} words`);
