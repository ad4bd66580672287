import { pick, pickWeighted, type Random } from '@throwdown/random';

const THROWS = ['ROCK', 'PAPER', 'SCISSORS'] as const;
export type DiplomaticThrow = (typeof THROWS)[number];
export type Tally = Readonly<Partial<Record<DiplomaticThrow, number>>>;

export const DIPLOMATIC_STYLES = ['LOYALIST', 'FOLLOWER', 'TRAITOR'] as const;
export type DiplomaticStyle = (typeof DIPLOMATIC_STYLES)[number];

/** All that a player sees of a round. */
export interface DiplomaticView {
  /** How many are still in, counting the bot. */
  readonly playersLeft: number;
  /** What the whip of its team has called for this round, and how many of the team are still in. */
  readonly call?: { readonly choice: DiplomaticThrow; readonly teamLeft: number };
  /** The pledges for this round that it can see. */
  readonly pledges?: Tally;
  /** The throws of the round before. */
  readonly lastRound?: Tally;
}

export interface DiplomaticMove {
  readonly choice: DiplomaticThrow;
  /** What it tells others that it will throw. */
  readonly pledge: DiplomaticThrow;
}

/** What a whip sees as a round opens. */
export interface WhipView extends Pick<DiplomaticView, 'playersLeft' | 'lastRound'> {
  /** The rest of its team. */
  readonly others: readonly string[];
}

export interface WhipCall {
  readonly choice: DiplomaticThrow;
  /** A member who is told to throw what the team beats. */
  readonly fallGuy: { readonly id: string; readonly choice: DiplomaticThrow } | null;
}

const BEATEN_BY = { ROCK: 'PAPER', PAPER: 'SCISSORS', SCISSORS: 'ROCK' } as const;

/** How often a bot that goes by the crowd goes its own way. If none ever did, a table of them would never end. */
const WHIM = 0.15;
/** How often a traitor takes a chance that is there. If it always did, its whip could plan on it. */
const NERVE = 0.75;
/** How often a whip calls at random. Whips who all aimed at the crowd would mostly tie with each other. */
const GAMBLE = 0.6;

export function diplomaticMove(style: DiplomaticStyle, view: DiplomaticView, random: Random): DiplomaticMove {
  // The last two play ordinary RPS, where no call or crowd can help.
  if (view.playersLeft <= 2) return honestly(pick(THROWS, random));
  if (style === 'FOLLOWER') return honestly(withTheCrowd(view, random));

  const pledge = view.call?.choice ?? withTheCrowd(view, random);
  if (style === 'LOYALIST') return honestly(pledge);
  return { pledge, choice: random() < NERVE * chanceOfTwoThrows(pledge, view) ? BEATEN_BY[pledge] : pledge };
}

export function whipCall({ playersLeft, others, lastRound }: WhipView, random: Random): WhipCall {
  const choice =
    random() < GAMBLE ? pick(THROWS, random) : BEATEN_BY[withTheCrowd({ playersLeft, lastRound }, random)];
  // A team that has the table to itself would tie for ever, so one of its own must go.
  const alone = others.length > 0 && others.length + 1 >= playersLeft;
  return {
    choice,
    fallGuy: alone ? { id: pick(others, random), choice: BEATEN_BY[BEATEN_BY[choice]] } : null,
  };
}

function honestly(choice: DiplomaticThrow): DiplomaticMove {
  return { choice, pledge: choice };
}

/** Leans hard toward the throw that most have pledged or, with no pledges, that most made last round. */
function withTheCrowd({ pledges = {}, lastRound = {} }: DiplomaticView, random: Random): DiplomaticThrow {
  if (random() < WHIM) return pick(THROWS, random);
  const crowd = THROWS.some((choice) => pledges[choice]) ? pledges : lastRound;
  return pickWeighted(THROWS, (choice) => (crowd[choice] ?? 0) ** 3, random);
}

/**
 * Betrayal puts the bloc out only if nobody makes the third throw; otherwise the traitor is likely the
 * fewest. So it waits until few are left outside the bloc, each of whom might.
 */
function chanceOfTwoThrows(
  bloc: DiplomaticThrow,
  { playersLeft, call, pledges, lastRound }: DiplomaticView,
): number {
  const inBloc = Math.max(call?.teamLeft ?? 0, pledges?.[bloc] ?? lastRound?.[bloc] ?? 0, 1);
  return (2 / 3) ** Math.max(0, playersLeft - inBloc);
}
