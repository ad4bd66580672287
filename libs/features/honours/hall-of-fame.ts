import type { Honour } from './honours';

interface Entry {
  readonly playerId: string;
  readonly rank: number;
  readonly titles: number;
  readonly seconds: number;
  readonly thirds: number;
}

const byMedals = (a: Entry, b: Entry): number =>
  b.titles - a.titles || b.seconds - a.seconds || b.thirds - a.thirds;

export function hallOfFame(honours: readonly Honour[]): Entry[] {
  const places = new Map<string, number[]>();
  for (const { playerId, place } of honours) places.set(playerId, [...(places.get(playerId) ?? []), place]);
  const entries = Array.from(places, ([playerId, own]) => {
    const times = (wanted: number): number => own.filter((place) => place === wanted).length;
    return { playerId, rank: 1, titles: times(1), seconds: times(2), thirds: times(3) };
  }).sort((a, b) => byMedals(a, b) || (a.playerId < b.playerId ? -1 : 1));
  for (const [index, entry] of entries.entries()) {
    const above = entries[index - 1];
    entry.rank = above && byMedals(above, entry) === 0 ? above.rank : index + 1;
  }
  return entries;
}
