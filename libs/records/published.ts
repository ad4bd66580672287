import { readFileSync } from 'node:fs';

export interface PublishedGame {
  readonly title: string;
  readonly credit: string;
  /** The record, as `readRecord` and `matchImport` take it. */
  readonly text: string;
}

const MOULTON = "Chuck Moulton's RPS page";
const HALFBAKERY = 'the Halfbakery page for Word RPS';

/** The five games that the inventors published, the Diplomatic ones in the order they were played. */
export function publishedGames(): PublishedGame[] {
  const read = (url: URL): string => readFileSync(url, 'utf8');
  return [
    { title: 'Inaugural', credit: MOULTON, text: read(new URL('./assets/inaugural.txt', import.meta.url)) },
    { title: 'Palisades', credit: MOULTON, text: read(new URL('./assets/palisades.txt', import.meta.url)) },
    { title: 'Superfly', credit: MOULTON, text: read(new URL('./assets/superfly.txt', import.meta.url)) },
    {
      title: 'Bundle v Cackle',
      credit: HALFBAKERY,
      text: read(new URL('./assets/bundle-cackle.csv', import.meta.url)),
    },
    { title: 'Djinni', credit: HALFBAKERY, text: read(new URL('./assets/djinni.csv', import.meta.url)) },
  ];
}
