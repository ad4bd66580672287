import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Dictionary, WordList } from './dictionary';

let loaded: Dictionary | undefined;

/** The dictionary that Word RPS is refereed by, read on first use. `npm run dictionary` generates it. */
export function loadDictionary(): Dictionary {
  if (!loaded) {
    const file = readFileSync(new URL('./assets/scowl-words.txt.gz', import.meta.url));
    const text = gunzipSync(file).toString('latin1');
    const endOfVersion = text.indexOf('\n');
    loaded = new WordList(text.slice(0, endOfVersion), text.slice(endOfVersion + 1));
  }
  return loaded;
}

/** SCOWL's copyright and permission notices, which must be shown wherever its words are shipped. */
export function dictionaryNotices(): string {
  return readFileSync(new URL('./assets/scowl-notices.txt', import.meta.url), 'utf8');
}
