// How a game of elimination went: its camps, who moved between them, and the round that decided most.
import type { ClosedRound, Match } from './match';

export interface Camp {
  readonly choice: string;
  readonly count: number;
  readonly out: boolean;
}

export interface StoryRound {
  readonly number: number;
  /** In the order of the game's choices, less those that nobody threw. */
  readonly camps: readonly Camp[];
  /** How many threw `from` in the round before, and `to` in this one. */
  readonly shifts: readonly { readonly from: string; readonly to: string; readonly count: number }[];
  readonly playerCount: number;
  readonly outCount: number;
  readonly winnerChoice: string | null;
}

export interface Story {
  readonly rounds: readonly StoryRound[];
  readonly turningPoint: { readonly round: number; readonly kind: Turn } | null;
}

type Turn = 'UPSET' | 'NARROW_ESCAPE' | 'BIGGEST_CUT';

function roundsOf({ game, rounds, eliminations, seats, outcome }: Match): StoryRound[] {
  const outCounts = eliminations.countBy(({ round }) => round);
  let playerCount = seats.size;
  let before: ClosedRound | undefined;
  return rounds.toArray().map((round) => {
    const { number, throws, tally } = round;
    const shifted = new Map<string, number>();
    const out = new Set<string | null>();
    for (const [playerId, { choice }] of throws) {
      const key = `${before?.throws.get(playerId)?.choice} ${choice}`;
      shifted.set(key, (shifted.get(key) ?? 0) + 1);
      const elimination = eliminations.get(playerId);
      if (elimination?.round === number && elimination.cause === 'THROW') out.add(choice);
    }
    const told = {
      number,
      camps: game.choices.flatMap((choice) => {
        const count = tally[choice];
        return count ? { choice, count, out: out.has(choice) } : [];
      }),
      shifts: game.choices
        .flatMap((from) => game.choices.map((to) => ({ from, to, count: shifted.get(`${from} ${to}`) ?? 0 })))
        .filter(({ count }) => count > 0),
      playerCount,
      outCount: outCounts.get(number, 0),
      winnerChoice: throws.get(outcome?.winnerId ?? '')?.choice ?? null,
    };
    [before, playerCount] = [round, playerCount - told.outCount];
    return told;
  });
}

/** From the most telling kind to the least. */
const TURNS: readonly (readonly [Turn, (round: StoryRound) => boolean])[] = [
  [
    'UPSET',
    ({ camps }) =>
      camps.some((lost) => lost.out && camps.some(({ out, count }) => !out && count < lost.count)),
  ],
  [
    'NARROW_ESCAPE',
    ({ camps, winnerChoice }) => {
      const own = camps.find(({ choice }) => choice === winnerChoice)?.count;
      return camps.length === 3 && camps.some(({ out, count }) => out && count + 1 === own);
    },
  ],
  ['BIGGEST_CUT', ({ outCount }) => outCount > 0],
];

function turningPointOf(rounds: readonly StoryRound[]): Story['turningPoint'] {
  // The last two always meet, so their round is no turn in the story.
  const byCut = rounds
    .filter(({ playerCount }) => playerCount > 2)
    .sort((a, b) => b.outCount / b.playerCount - a.outCount / a.playerCount);
  for (const [kind, fits] of TURNS) {
    const round = byCut.find(fits)?.number;
    if (round) return { round, kind };
  }
  return null;
}

const stories = new WeakMap<Match, Story>();

/** It reads every throw, so it is kept for as long as this state of the match is. */
export function storyOf(match: Match): Story {
  let story = stories.get(match);
  if (!story) {
    const rounds = roundsOf(match);
    stories.set(match, (story = { rounds, turningPoint: turningPointOf(rounds) }));
  }
  return story;
}
