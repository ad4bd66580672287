import { type Database, raw, type Signals, type Sql, sql, type Transaction } from '@throwdown/database';
import { type EventLog, isPurged, type RecordedEvent } from '@throwdown/event-log';
import type { Logger } from 'pino';
import { type Checkpoint, readCheckpoints, saveCheckpoints } from './checkpoints';
import type { Projection } from './consumer';
import { pausable, type Pause, pausingBetween } from './pausable';
import { BATCH_SIZE, type Source } from './source';
import { Turns } from './turns';

export interface ConsumerParts {
  readonly db: Database;
  readonly log: EventLog;
  readonly signals: Signals;
  readonly logger: Logger;
}

const NO_PAUSE: Pause = () => Promise.resolve();
/** With more events than this, each projection has a transaction of its own on PGlite. */
const EVENTS_WORTH_A_PAUSE = 100;

/** A pause lets go of the database's lock. PGlite has one process, so this can keep a league's other projectors out. */
const turns = new Turns();

/** Signalled when a league's read tables have changed. */
export function projectedTopic(leagueId: string): string {
  return `projected/${leagueId}`;
}

/** Like `projectedTopic`, but not for events that are `quiet`, such as a sealed throw. */
export function tablesTopic(leagueId: string): string {
  return `tables/${leagueId}`;
}

/** Keeps a league's projectors out until the transaction ends. */
export function projectionLock(leagueId: string): Sql {
  return sql`pg_advisory_xact_lock(1, hashtext(${leagueId}))`;
}

/** Keeps projections up to date. Rows and checkpoints commit together, so every event is applied exactly once. */
export class Projector {
  constructor(
    private readonly parts: ConsumerParts,
    private readonly projections: readonly Projection[],
  ) {}

  /** Applies all that the source has. A projection that has stopped is tried again only if `retry` is set. */
  async advance(leagueId: string, source: Source, upTo: number, retry: boolean): Promise<void> {
    for (let first = true; ; first = false) {
      const woken = new Set<string>();
      const step = (guarded: boolean): Promise<Checkpoint[]> =>
        this.locked(leagueId, !guarded, (tx, pause) =>
          this.step(tx, pause, leagueId, source, woken, { retry: retry && first, guarded }),
        );
      // Guarding each projection costs a round trip, so it waits until there is a failure to put down to one.
      const moved = await step(false).catch((err: unknown) => {
        this.parts.logger.warn({ err, leagueId }, 'Projecting failed and is being tried again');
        return step(true);
      });
      if (moved.length > 0) this.parts.signals.send(projectedTopic(leagueId));
      for (const topic of woken) this.parts.signals.send(topic);
      if (!moved.some(({ position, error }) => error === null && position < upTo)) return;
    }
  }

  /** Makes a league's rows again from the log, in one transaction: readers see the old rows until it commits. */
  async rebuild(
    leagueId: string,
    names?: readonly string[],
    onProgress?: (position: number) => void,
  ): Promise<void> {
    const chosen = this.projections.filter(({ name }) => names?.includes(name) ?? true);
    await this.locked(leagueId, false, async (tx) => {
      const position = await this.replay(tx, leagueId, chosen, onProgress);
      await saveCheckpoints(
        tx,
        chosen.map((projection) => this.checkpoint(leagueId, projection, position)),
      );
    });
    this.parts.signals.send(projectedTopic(leagueId));
    this.parts.signals.send(tablesTopic(leagueId));
  }

  private locked<T>(
    leagueId: string,
    divisible: boolean,
    work: (tx: Transaction, pause: Pause) => Promise<T>,
  ): Promise<T> {
    const { db } = this.parts;
    // No wait for the disk: if a crash loses this commit, it loses the checkpoint with the rows.
    const lock = (tx: Transaction): Promise<void> =>
      tx.send(sql`
        select set_config('synchronous_commit', 'off', true), ${projectionLock(leagueId)}`);
    // On PostgreSQL other leagues have other connections.
    if (db.channel) return db.transaction((tx) => lock(tx).then(() => work(tx, NO_PAUSE)));
    return turns.take(leagueId, () => pausable(db, lock, work, { divisible }));
  }

  private async step(
    tx: Transaction,
    pause: Pause,
    leagueId: string,
    source: Source,
    woken: Set<string>,
    { retry, guarded }: { retry: boolean; guarded: boolean },
  ): Promise<Checkpoint[]> {
    const stored = await readCheckpoints(tx, leagueId);
    // A broker may deliver a league's events long after they were purged here, with its checkpoints.
    if (this.projections.some(({ name }) => !stored.has(name)) && (await isPurged(tx, leagueId))) return [];
    const moved: Checkpoint[] = [];
    let saved = 0;
    const save = (): Promise<void> => saveCheckpoints(tx, moved.slice(saved, (saved = moved.length)));
    // The projections that have been applied commit with their checkpoints.
    const saveAndPause: Pause = pause === NO_PAUSE ? pause : () => save().then(pause);
    for (const projection of this.projections) {
      const old = stored.get(projection.name) ?? this.checkpoint(leagueId, projection, 0);
      // During an upgrade, a newer worker may already own these rows.
      if ((old.error !== null && !retry) || old.version > projection.version) continue;

      if (old.epoch !== this.parts.log.epoch || old.version < projection.version) {
        moved.push(await this.attempt(tx, projection, old, () => this.replay(tx, leagueId, [projection])));
        woken.add(tablesTopic(leagueId));
        continue;
      }
      // Slices are written apart only if the commit comes before the next read, so `wakes` then waits for it.
      let sliced = false;
      let handled: RecordedEvent[] = [];
      const watched: Transaction = { ...tx, sendSlice: (slice) => ((sliced = true), tx.sendSlice(slice)) };
      const wake = async (): Promise<void> => {
        if (handled.length === 0) return;
        for (const topic of (await projection.wakes?.(tx, handled, this.parts.log)) ?? []) woken.add(topic);
      };
      // Reading is part of the work, so an event that cannot be decoded stops its own league and no other.
      const work = async (pause = NO_PAUSE): Promise<number> => {
        const events = await source(old.position, pausingBetween(tx, pause));
        if (events.length > EVENTS_WORTH_A_PAUSE) await pause();
        handled = await this.apply(pause === NO_PAUSE ? tx : watched, projection, events, leagueId, pause);
        if (events.some(({ type }) => !this.parts.log.versions.definitions[type]?.quiet))
          woken.add(tablesTopic(leagueId));
        if (!sliced) await wake();
        return events.at(-1)?.position ?? old.position;
      };
      const next =
        guarded || old.error !== null
          ? await this.attempt(tx, projection, old, work)
          : this.checkpoint(leagueId, projection, await work(saveAndPause));
      if (next.position > old.position || next.error !== null) moved.push(next);
      if (sliced) await saveAndPause().then(wake);
    }
    await save();
    return moved;
  }

  /** A projection that fails stops where it was, with the reason in its checkpoint. It never skips, and holds up no other. */
  private async attempt(
    tx: Transaction,
    projection: Projection,
    old: Checkpoint,
    work: () => Promise<number>,
  ): Promise<Checkpoint> {
    await tx.send(sql`savepoint projection`);
    try {
      const position = await work();
      // Takes along what the projection has sent, so that a failure there is put down to it.
      await tx.query(sql`release savepoint projection`);
      return this.checkpoint(old.leagueId, projection, position);
    } catch (err) {
      await tx.script('rollback to savepoint projection');
      this.parts.logger.error(
        { err, leagueId: old.leagueId, projection: projection.name },
        'A projection has stopped',
      );
      return { ...old, error: String(err) };
    }
  }

  private async replay(
    tx: Transaction,
    leagueId: string,
    projections: readonly Projection[],
    onProgress?: (position: number) => void,
  ): Promise<number> {
    for (const table of projections.flatMap(({ tables }) => tables)) {
      await tx.query(sql`delete from ${raw(table)} where league_id = ${leagueId}`);
    }
    for (let position = 0; ;) {
      const events = await this.parts.log.read(leagueId, position, BATCH_SIZE, tx);
      if (events.length === 0) return position;
      for (const projection of projections) await this.apply(tx, projection, events, leagueId);
      position += events.length;
      onProgress?.(position);
    }
  }

  /** Gives the events that the projection handles. */
  private async apply(
    tx: Transaction,
    projection: Projection,
    events: readonly RecordedEvent[],
    leagueId: string,
    pause = NO_PAUSE,
  ): Promise<RecordedEvent[]> {
    const handled = events.filter(({ type }) => projection.handles.includes(type));
    if (handled.length > 0) await projection.apply(tx, handled, leagueId, this.parts.log, pause);
    return handled;
  }

  private checkpoint(leagueId: string, { name, version }: Projection, position: number): Checkpoint {
    return { leagueId, consumer: name, epoch: this.parts.log.epoch, version, position, error: null };
  }
}
