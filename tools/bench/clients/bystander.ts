import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '@throwdown/runtime';
import { Club, nth, type Throw } from '../club';
import type { Lab } from '../lab';
import { timed } from '../measure';
import { Visitor } from './visitor';

const GAP_MS = 10;

/** Someone in another league, who throws again and again in a round that stays open. */
export class Bystander {
  private readonly visitor: Visitor;
  private made = 0;

  constructor(
    lab: Lab,
    url: string,
    private readonly throws: readonly Throw[],
  ) {
    this.visitor = new Visitor(lab, url, '192.0.2.1');
  }

  static async seat(platform: Platform): Promise<Throw[]> {
    const club = await Club.found(platform, 20);
    await club.signIn();
    const throws = await club.startRush();
    await club.settle();
    return throws;
  }

  /** The times of throws on a site that has nothing else to do. */
  async idle(): Promise<number[]> {
    for (let warmUp = 0; warmUp < 200; warmUp++) await this.throw();
    return this.during(() => sleep(2000));
  }

  /** The times of the throws that were made while the work lasted. */
  async during(work: () => Promise<unknown>): Promise<number[]> {
    const times: number[] = [];
    let working = true;
    const throwing = async (): Promise<void> => {
      for (; working; await sleep(GAP_MS)) times.push(await timed(() => this.throw()));
    };
    await Promise.all([throwing(), work().finally(() => (working = false))]);
    return times;
  }

  private throw(): Promise<string> {
    return this.visitor.throw(nth(this.throws, this.made++));
  }
}
