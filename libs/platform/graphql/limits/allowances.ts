import type { Platform } from '@throwdown/runtime';
import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import { pastRate, type Rate, RATES } from './limits';

/** Points that refill at a steady rate. It can be overdrawn, since an answer's cost is known only afterwards. */
export class Allowance {
  private readonly rate: Rate;
  private points: number;
  private countedAt: number;

  constructor(
    private readonly holder: keyof typeof RATES,
    private readonly now: () => number,
  ) {
    this.rate = RATES[holder];
    this.points = this.rate.burst;
    this.countedAt = now();
  }

  /** Gives what is left. A negative amount is a refund. */
  spend(amount: number): number {
    const now = this.now();
    const refill = (Math.max(0, now - this.countedAt) / 1000) * this.rate.perSecond;
    this.points = Math.min(this.rate.burst, this.points + refill) - amount;
    this.countedAt = now;
    return Math.floor(this.points);
  }

  /** How long until it is no longer overdrawn. */
  waitMs(): number {
    return Math.max(0, (-this.spend(0) / this.rate.perSecond) * 1000);
  }

  /** Spends, or throws the error that says when to come back. */
  admit(amount: number): void {
    const waitMs = this.waitMs();
    if (waitMs > 0) throw pastRate(this.holder, waitMs);
    this.spend(amount);
  }
}

/** Gives a request's allowance: its account's, or else its address's. Null when rate limits are off. */
export type Allowances = (context: Context) => Promise<Allowance | null>;

/** They are kept in memory, so each api process grants the full rate. */
export function openAllowances({ settings, clock }: Platform): Allowances {
  const held = new LRUCache<string, Allowance>({ max: 100_000 });
  return async (context) => {
    if (settings.RATE_LIMITS === 'off') return null;
    const { accountId } = await context.caller();
    const key = accountId ?? context.address;
    const allowance = held.get(key) ?? new Allowance(accountId ? 'account' : 'address', () => clock.now());
    held.set(key, allowance);
    return allowance;
  };
}
