import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Database, type Signals, sqlState } from '@throwdown/database';
import type { Result } from '@throwdown/kernel';
import { Batch, type Done, type Job, type Writer } from './batch';
import type { EventVersions } from './event-versions';
import { Freshness } from './freshness';
import type { Snapshots } from './snapshots';
import { stall, STALL_MS } from './stalls';

const JOBS_PER_BATCH = 1000;
const ATTEMPTS = 3;
// A unique violation (an expected version or idempotency key was taken), a deadlock, and a divided transaction that
// failed: deciding again settles them all.
const CONFLICTS = ['23505', '40P01', '40001'];

interface Waiting extends Job {
  resolve(result: Result<Done>): void;
  reject(reason: unknown): void;
}

export interface WriterParts {
  readonly db: Database;
  readonly snapshots: Snapshots;
  readonly signals: Signals;
  readonly versions: EventVersions;
  now(): number;
}

/** Group commit: whatever queues up for a league while one transaction is in flight shares the next. */
export class LeagueWriter {
  private readonly queue: Waiting[] = [];
  private readonly freshness: Freshness;
  private draining = false;

  constructor(
    private readonly leagueId: string,
    private readonly parts: WriterParts,
  ) {
    this.freshness = new Freshness(leagueId);
  }

  /** Settles only after the commit, so an acknowledged event is on disk. */
  submit({ idempotency, cause, despite }: Writer, work: Job['work']): Promise<Result<Done>> {
    return new Promise((resolve, reject) => {
      this.queue.push({ work, idempotency, cause, despite, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    do {
      await nextTurn();
      await this.commit(this.queue.splice(0, JOBS_PER_BATCH));
    } while (this.queue.length > 0);
    this.draining = false;
  }

  private async commit(jobs: readonly Waiting[], attempt = 1): Promise<void> {
    try {
      const outcomes = await this.transact(jobs, attempt === 1);
      this.queue.unshift(...jobs.slice(outcomes.length));
      outcomes.forEach((outcome, index) => {
        if (outcome.status === 'fulfilled') jobs[index]?.resolve(outcome.value);
        else jobs[index]?.reject(outcome.reason);
      });
    } catch (error) {
      this.freshness.forget();
      const state = sqlState(error) ?? '';
      if (CONFLICTS.includes(state) && attempt < ATTEMPTS) return this.commit(jobs, attempt + 1);
      // Classes 22 and 23 mean that someone's data was refused and nothing was written: find out whose.
      if (/^2[23]/.test(state) && jobs.length > 1) for (const job of jobs) await this.commit([job]);
      else for (const job of jobs) job.reject(error);
    }
  }

  /** It may leave the last of the jobs undone. */
  private async transact(
    jobs: readonly Job[],
    divisible: boolean,
  ): Promise<PromiseSettledResult<Result<Done>>[]> {
    const { db, snapshots, signals, versions, now } = this.parts;
    const outcomes: PromiseSettledResult<Result<Done>>[] = [];
    const [since, began] = [now(), performance.now()];
    const isSlow = (): boolean => performance.now() - began > STALL_MS;
    const batch = await db.transaction(
      async (tx) => {
        const batch = new Batch(this.leagueId, tx, snapshots, this.freshness, versions);
        await batch.begin(jobs);
        for (const job of jobs) if (!batch.full) outcomes.push(await batch.run(job, now()));
        await batch.write();
        // Under the lock, so that whoever decides next knows of it.
        if (db.channel && isSlow()) await tx.send(stall(this.leagueId, { since, until: now() }));
        return batch;
      },
      { urgent: true, divisible },
    );
    for (const [key, snapshot] of batch.staged) snapshots.keep(key, snapshot);
    this.freshness.committed(batch.staged.keys(), batch.head);
    for (const topic of batch.signals) signals.send(topic);
    // On PGlite the slices of a large batch are written during its commit. It stands even if this cannot be noted.
    if (!db.channel && isSlow())
      await db.query(stall(this.leagueId, { since, until: now() })).catch(() => undefined);
    return outcomes;
  }
}
