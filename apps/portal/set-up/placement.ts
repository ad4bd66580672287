// Seeding by the division, seed and squad that a roster gave each player.
import type { PlacementFragment } from '@/generated/graphql';
import type { Candidate, Divisions } from './seeding';

const RANKED = /^(?:div(?:ision)?\.?|group|pool|section|tier|flight)? ?(?:\d+|[a-z])$/i;
const TOP = /^(?:premier|premiership|elite|open|gold)\b/i;

const keyOf = (text: string | null | undefined): string | undefined => text?.toLowerCase();
const divisionOf = ({ placement }: Candidate): string | undefined => keyOf(placement?.division);
const squadOf = ({ placement }: Candidate): string | undefined => keyOf(placement?.squad);

export function placementText(placement: PlacementFragment | null): string {
  const { division, seed, squad } = placement ?? {};
  return [division && divisionTitle(division), seed && `seed ${seed}`, squad].filter(Boolean).join(' · ');
}

function divisionTitle(division: string): string {
  return /^(?:\d+|[a-z])$/i.test(division) ? `Division ${division}` : division;
}

export function hasAny(players: Candidate[], field: keyof PlacementFragment): boolean {
  return players.some(({ placement }) => placement?.[field] != null);
}

/** The seeded first. The rest keep their order. */
export function bySeed(players: Candidate[]): Candidate[] {
  const seedOf = ({ placement }: Candidate): number => placement?.seed ?? Number.MAX_SAFE_INTEGER;
  return players.toSorted((a, b) => seedOf(a) - seedOf(b));
}

/** Those who have a division, in it. A name such as Premier comes first, then numbers and letters, then the rest. */
export function asOnRoster(players: Candidate[]): Divisions {
  const rank = (name: string): number => (TOP.test(name) ? 0 : RANKED.test(name) ? 1 : 2);
  const names = [...new Set(players.flatMap((player) => divisionOf(player) ?? []))].sort(
    (a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }),
  );
  return names.map((name) => bySeed(players.filter((player) => divisionOf(player) === name)));
}

/** The roster's names, while each division is mostly one of the roster's and no two are the same. Otherwise numbers. */
export function divisionNames(divisions: Divisions): string[] {
  const names = divisions.map((players) => {
    const counts = new Map<string | undefined, number>();
    for (const player of players) counts.set(divisionOf(player), (counts.get(divisionOf(player)) ?? 0) + 1);
    return players.find((player) => 2 * (counts.get(divisionOf(player)) ?? 0) > players.length)?.placement
      ?.division;
  });
  const distinct = new Set(names.map(keyOf)).size === names.length && names.every(Boolean);
  return names.map((name, index) => divisionTitle(distinct && name ? name : String(index + 1)));
}

/** Each squad is dealt out over the divisions, and whoever has none last, so sizes differ by one at most. */
export function squadsApart(players: Candidate[], divisions: number): Divisions {
  const squads = [...new Set(players.flatMap((player) => squadOf(player) ?? [])), undefined];
  const dealt = squads.flatMap((squad) => players.filter((player) => squadOf(player) === squad));
  const places = new Map(dealt.map((player, index) => [player, index % divisions]));
  return Array.from({ length: divisions }, (_, index) =>
    players.filter((player) => places.get(player) === index),
  );
}
