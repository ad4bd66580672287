import type { Random } from '@throwdown/random';
import { Ensemble } from './ensemble';
import { draw, EVEN, HANDS, payoff, payoffs, peak, type Hand, type Odds } from './hand';
import { History, type ClassicBot } from './history';

/** It throws at random while its plans, thrown or not, have lately lost more than this. */
const WORST_FORM = -4;
const FORM_DECAY = 0.97;

/**
 * Someone who runs this very code knows each plan, and can win it back into form on the rounds that it sits
 * out. So it stakes only so many points, with a little more each round, beyond what it has won.
 */
const STAKE = 20;
const STAKE_PER_ROUND = 0.02;

/**
 * The house's best classic bot. All it knows comes from `observe`, and randomness enters only in `choose`:
 * one may be kept from round to round, or rebuilt from a match's throws at any time.
 */
export class Predictor implements ClassicBot {
  private readonly history = new History();
  private readonly ensemble = new Ensemble();
  private form = 0;
  private stake = STAKE;

  constructor(private readonly random: Random) {}

  /** The odds of the opponent's next hand. */
  get forecast(): Odds {
    return this.ensemble.forecast;
  }

  choose(): Hand {
    return draw(this.confident() ? this.plan() : EVEN, this.random);
  }

  observe(mine: Hand, theirs: Hand): void {
    const plan = this.plan();
    const won = HANDS.reduce<number>((sum, hand) => sum + plan[hand] * payoff(hand, theirs), 0);
    this.stake += STAKE_PER_ROUND + (this.confident() ? won : 0);
    this.form = this.form * FORM_DECAY + won;
    this.history.add(mine, theirs);
    this.ensemble.learn(this.history);
  }

  private plan(): Odds {
    return peak(payoffs(this.forecast));
  }

  private confident(): boolean {
    return this.form >= WORST_FORM && this.stake >= 1;
  }
}
