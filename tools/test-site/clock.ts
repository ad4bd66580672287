import type { Clock } from '@throwdown/runtime';

/** Stands still until it is set. */
export class TestClock implements Clock {
  private time: number;

  constructor(start = '2027-01-04T09:00:00Z') {
    this.time = Date.parse(start);
  }

  now(): number {
    return this.time;
  }

  set(time: number): void {
    this.time = time;
  }
}
