import { seededRandom } from '@throwdown/random';
import { HANDS, payoff, peak, turn, type Hand } from './hand';
import { Predictor } from './predictor';

export interface PlayedRound {
  readonly player: Hand;
  readonly opponent: Hand;
}

/** A tendency, such as: after a loss, threw what beats their own last hand 14 times out of 18. */
export interface Habit {
  readonly when: 'ALWAYS' | 'AFTER_WIN' | 'AFTER_TIE' | 'AFTER_LOSS';
  readonly does: 'ROCK' | 'PAPER' | 'SCISSORS' | 'REPEAT' | 'STEP_UP' | 'STEP_DOWN';
  readonly times: number;
  readonly outOf: number;
  /** The habit as a sentence, addressed to the player. */
  readonly text: string;
}

export interface Predictability {
  readonly throws: number;
  /** How many throws the predictor called beforehand. A call split between hands counts in part. */
  readonly called: number;
  /** `called` as a share of the throws. Chance is a third. */
  readonly share: number;
  readonly verdict: 'TOO_FEW_THROWS' | 'UNPREDICTABLE' | 'SOMEWHAT_PREDICTABLE' | 'PREDICTABLE';
  /** Up to three habits that chance would rarely show, the plainest first. */
  readonly habits: readonly Habit[];
}

const FEWEST_THROWS = 10;
/** Standard deviations from chance. Fifteen habits are tried, so each needs more than a verdict does. */
const SOMEWHAT = 2;
const PLAINLY = 3;

const WHEN = {
  ALWAYS: 'You',
  AFTER_WIN: 'After a win you',
  AFTER_TIE: 'After a tie you',
  AFTER_LOSS: 'After a loss you',
};
const DOES = {
  ROCK: 'threw rock',
  PAPER: 'threw paper',
  SCISSORS: 'threw scissors',
  REPEAT: 'repeated your throw',
  STEP_UP: 'changed to what beats your last throw',
  STEP_DOWN: 'changed to what your last throw beats',
};
const THROWS = ['ROCK', 'PAPER', 'SCISSORS'] as const;
const STEPS = ['REPEAT', 'STEP_UP', 'STEP_DOWN'] as const;

/** How predictable a player was, against anyone. It costs as much as the predictor playing the match. */
export function analysePredictability(rounds: readonly PlayedRound[]): Predictability {
  const predictor = new Predictor(seededRandom('never asked to throw'));
  let called = 0;
  for (const { player, opponent } of rounds) {
    called += peak(predictor.forecast)[player];
    predictor.observe(opponent, player);
  }
  const throws = rounds.length;
  return {
    throws,
    called: Math.round(called),
    share: throws === 0 ? 0 : called / throws,
    verdict: verdictOn(called, throws),
    habits: habitsIn(rounds),
  };
}

function aboveChance(times: number, outOf: number): number {
  return outOf === 0 ? 0 : (times - outOf / 3) / Math.sqrt((outOf * 2) / 9);
}

function verdictOn(called: number, throws: number): Predictability['verdict'] {
  if (throws < FEWEST_THROWS) return 'TOO_FEW_THROWS';
  const deviations = aboveChance(called, throws);
  if (deviations < SOMEWHAT) return 'UNPREDICTABLE';
  return deviations >= PLAINLY && called >= throws / 2 ? 'PREDICTABLE' : 'SOMEWHAT_PREDICTABLE';
}

function habitsIn(rounds: readonly PlayedRound[]): Habit[] {
  const steps = rounds.flatMap((before, index) => {
    const next = rounds[index + 1];
    return next
      ? [{ result: payoff(before.player, before.opponent), step: turn(next.player, -before.player) }]
      : [];
  });
  const after = (...results: number[]): Hand[] =>
    steps.filter(({ result }) => results.includes(result)).map(({ step }) => step);
  const found = [
    plainest(
      'ALWAYS',
      THROWS,
      rounds.map(({ player }) => player),
    ),
    plainest('ALWAYS', STEPS, after(1, 0, -1)),
    plainest('AFTER_WIN', STEPS, after(1)),
    plainest('AFTER_TIE', STEPS, after(0)),
    plainest('AFTER_LOSS', STEPS, after(-1)),
  ]
    .flat()
    .sort(byStrength);
  // "You repeated your throw" makes "After a win you repeated your throw" old news, and the other way round.
  const isNews = (habit: Habit, rank: number): boolean =>
    !found
      .slice(0, rank)
      .some(({ when, does }) => does === habit.does && [when, habit.when].includes('ALWAYS'));
  return found.filter(isNews).slice(0, 3);
}

const strength = ({ times, outOf }: Habit): number => Math.abs(aboveChance(times, outOf));
const byStrength = (one: Habit, other: Habit): number => strength(other) - strength(one);

/** The hand or step that is furthest from a third of those seen, too often or too seldom, if any is far. */
function plainest(when: Habit['when'], names: typeof THROWS | typeof STEPS, seen: readonly Hand[]): Habit[] {
  const habits = HANDS.map((hand): Habit => {
    const [does, times, outOf] = [names[hand], seen.filter((each) => each === hand).length, seen.length];
    const count = `${times > 0 && times < outOf / 3 ? 'only ' : ''}${times} ${times === 1 ? 'time' : 'times'} out of ${outOf}`;
    return { when, does, times, outOf, text: `${WHEN[when]} ${DOES[does]} ${count}.` };
  });
  return habits
    .filter((habit) => strength(habit) >= PLAINLY)
    .sort(byStrength)
    .slice(0, 1);
}
