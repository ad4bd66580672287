import type { Pair } from './round';

export interface Booking<T> {
  readonly round: number;
  readonly pair: Pair<T>;
  /** It has been started or moved by hand, so it keeps its round. */
  readonly fixed?: boolean;
}

export interface LateEntry<T, B> {
  /** The newcomer's fixtures. */
  readonly added: readonly Booking<T>[];
  /** Fixtures that made way for them, each with its new round. */
  readonly displaced: readonly { readonly booking: B; readonly round: number }[];
}

/**
 * Fits a newcomer into a round robin from `firstRound` on, with a match in every round. They meet whoever
 * would have rested; where nobody rests, one fixture makes way and is played in the first round that has room.
 * `opponents` names each player as often as the newcomer must meet them.
 */
export function enterLate<T, B extends Booking<T>>(
  newcomer: T,
  opponents: readonly T[],
  bookings: readonly B[],
  firstRound: number,
): LateEntry<T, B> {
  const rounds = new Map<number, Map<T, Booking<T>>>();
  const seats = (round: number): Map<T, Booking<T>> => {
    const found = rounds.get(round) ?? new Map<T, Booking<T>>();
    rounds.set(round, found);
    return found;
  };
  const book = (booking: Booking<T>): Booking<T> => {
    for (const player of booking.pair) seats(booking.round).set(player, booking);
    return booking;
  };
  bookings.forEach(book);

  const owed = [...opponents];
  const added: Booking<T>[] = [];
  const bumped = new Set<Booking<T>>();
  for (let round = firstRound; owed.length > 0; round++) {
    const taken = seats(round);
    const resting = owed.findIndex((player) => !taken.has(player));
    const index = resting >= 0 ? resting : owed.findIndex((player) => !taken.get(player)?.fixed);
    const opponent = owed[index];
    if (opponent === undefined) continue;
    owed.splice(index, 1);
    const inTheWay = taken.get(opponent);
    if (inTheWay) {
      bumped.add(inTheWay);
      for (const player of inTheWay.pair) taken.delete(player);
    }
    added.push(book({ round, pair: [opponent, newcomer] }));
  }

  const displaced = bookings
    .filter((booking) => bumped.has(booking))
    .map((booking) => {
      let round = firstRound;
      while (booking.pair.some((player) => seats(round).has(player))) round++;
      book({ round, pair: booking.pair });
      return { booking, round };
    });
  return { added, displaced };
}
