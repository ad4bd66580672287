import type { Game, PlacementFragment, PlayerKind } from '@/generated/graphql';

export interface Candidate {
  id: string;
  name: string;
  kind: PlayerKind;
  claimed: boolean;
  placement: PlacementFragment | null;
  ratings: { game: Game; rank: number }[];
}

/** Who plays: the divisions, top first, each in seed order. */
export type Divisions = Candidate[][];

/** The rated first, best first. The rest keep their order. */
export function byRating(players: Candidate[], game: Game): Candidate[] {
  const rankOf = ({ ratings }: Candidate): number =>
    ratings.find((each) => each.game === game)?.rank ?? Number.MAX_SAFE_INTEGER;
  return players.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function shuffled<Player>(players: readonly Player[]): Player[] {
  const lots = players.map((player) => ({ player, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ player }) => player);
}

/** The first players make the top division, and so on. Sizes differ by one at most. */
export function inTiers(players: Candidate[], divisions: number): Divisions {
  const edge = (index: number): number => Math.ceil((index * players.length) / divisions);
  return Array.from({ length: divisions }, (_, index) => players.slice(edge(index), edge(index + 1)));
}

/** Dealt out and back (1, 2, 3, 3, 2, 1), so that the divisions are as strong as each other. */
export function inSnake(players: Candidate[], divisions: number): Divisions {
  const divisionOf = (seed: number): number => {
    const step = seed % (2 * divisions);
    return step < divisions ? step : 2 * divisions - 1 - step;
  };
  return Array.from({ length: divisions }, (_, index) =>
    players.filter((_player, seed) => divisionOf(seed) === index),
  );
}

/** With the player last in the division of this index, or in none. */
export function moved(divisions: Divisions, player: Candidate, to: number | null): Divisions {
  return divisions.map((division, index) => {
    const others = division.filter(({ id }) => id !== player.id);
    return index === to ? [...others, player] : others;
  });
}

export function seededHigher(divisions: Divisions, player: Candidate): Divisions {
  return divisions.map((division) => {
    const index = division.indexOf(player);
    return index > 0 ? division.toSpliced(index, 1).toSpliced(index - 1, 0, player) : division;
  });
}
