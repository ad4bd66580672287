import type { Pair } from './round';

export interface Booking<T> {
  readonly round: number;
  readonly pair: Pair<T>;
  /** It has been started or moved by hand, so it keeps its round. */
  readonly fixed?: boolean;
}

export interface Fitting<T, B> {
  readonly added: readonly Booking<T>[];
  /** Fixtures that made way, each with its new round. */
  readonly displaced: readonly { readonly booking: B; readonly round: number }[];
}

type Game<T> = Pick<Booking<T>, 'pair' | 'fixed'> & { readonly round?: number };

const ATTEMPTS = 6;
const STEPS_PER_GAME = 40;

/**
 * Fits more pairs into a round robin, in as few rounds from `firstRound` on as it can. Of two bookings that have a
 * player in one round, the later is fitted in too.
 *
 * A pair takes a round in which both players rest. Failing that it takes the place of one player's fixture, which
 * looks for a round in its turn: Dinitz and Stinson's hill climb. The dice are seeded, so a preview is what happens.
 */
export function fitIn<T, B extends Booking<T>>(
  pairs: readonly Pair<T>[],
  bookings: readonly B[],
  firstRound: number,
): Fitting<T, B> {
  const wanted = pairs.map((pair): Game<T> => ({ pair }));
  const games = [
    ...bookings.filter(({ fixed }) => fixed),
    ...bookings.filter(({ fixed }) => !fixed),
    ...wanted,
  ];
  let dice = 1;
  const roll = (sides: number): number => (dice = (dice * 48_271) % 2_147_483_647) % sides;

  for (let last = bookings.reduce((most, { round }) => Math.max(most, round), firstRound - 1); ; last++) {
    if (!new Timetable(games, firstRound, last).hasRoom()) continue;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const timetable = new Timetable(games, firstRound, last);
      if (!timetable.climb(STEPS_PER_GAME * games.length, roll)) continue;
      return {
        added: wanted.map((game) => ({ pair: game.pair, round: timetable.roundOf(game) })),
        displaced: bookings
          .map((booking) => ({ booking, round: timetable.roundOf(booking) }))
          .filter(({ booking, round }) => round !== booking.round),
      };
    }
  }
}

class Timetable<T> {
  /** Each player's games, by round. */
  private readonly diaries = new Map<T, (Game<T> | undefined)[]>();
  private readonly placed = new Map<Game<T>, number>();
  private readonly loose: Game<T>[] = [];
  private readonly rounds: number[];

  constructor(
    private readonly games: readonly Game<T>[],
    private readonly first: number,
    last: number,
  ) {
    this.rounds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    for (const game of games) {
      const { round, fixed } = game;
      if (round !== undefined && (fixed || this.isFree(game, round))) this.place(game, round);
      else this.loose.push(game);
    }
  }

  roundOf(game: Game<T>): number {
    return this.placed.get(game) ?? 0;
  }

  /** Whether each player has rounds enough, and the rounds have seats enough. */
  hasRoom(): boolean {
    const movable = this.games.filter(
      (game) => !game.fixed && (this.placed.get(game) ?? Infinity) >= this.first,
    );
    const needs = new Map<T, number>();
    for (const player of movable.flatMap(({ pair }) => pair)) needs.set(player, (needs.get(player) ?? 0) + 1);
    const isOpen = (player: T, round: number): boolean => !this.diary(player)[round]?.fixed;
    const seats = this.rounds.map((round) => [...needs.keys()].filter((each) => isOpen(each, round)).length);
    return (
      seats.reduce((tables, count) => tables + Math.floor(count / 2), 0) >= movable.length &&
      [...needs].every(
        ([player, need]) => this.rounds.filter((round) => isOpen(player, round)).length >= need,
      )
    );
  }

  /** Says whether every game found a round. */
  climb(steps: number, roll: (sides: number) => number): boolean {
    for (let game = this.loose.shift(); game; game = this.loose.shift()) {
      const [a, b] = [this.diary(game.pair[0]), this.diary(game.pair[1])];
      const open = this.rounds.filter((round) => !a[round]?.fixed && !b[round]?.fixed);
      const free = open.filter((round) => !a[round] && !b[round]);
      const halfFree = open.filter((round) => !a[round] || !b[round]);
      const own = game.round;
      const others = halfFree.length > 0 ? halfFree : open;
      const round = free.find((each) => each === own) ?? free[0] ?? others[roll(others.length)];
      if (round === undefined || steps-- === 0) return false;
      for (const inTheWay of new Set([a[round], b[round]])) if (inTheWay) this.lift(inTheWay, round);
      this.place(game, round);
    }
    return true;
  }

  private diary(player: T): (Game<T> | undefined)[] {
    const diary = this.diaries.get(player) ?? [];
    this.diaries.set(player, diary);
    return diary;
  }

  private isFree({ pair }: Game<T>, round: number): boolean {
    return pair.every((player) => !this.diary(player)[round]);
  }

  private place(game: Game<T>, round: number): void {
    for (const player of game.pair) this.diary(player)[round] = game;
    this.placed.set(game, round);
  }

  private lift(game: Game<T>, round: number): void {
    for (const player of game.pair) this.diary(player)[round] = undefined;
    this.loose.push(game);
  }
}
