import type { Queryable, Sql, Transaction } from '@throwdown/database';
import { type Decider, type DomainEvent, ok, type Result } from '@throwdown/kernel';
import { type Snapshot, type StreamKind, topics } from './stream';

export interface EmitOptions {
  /** When it happened, if that is not now. */
  readonly occurredAt?: number;
  readonly imported?: boolean;
}

export interface DraftEvent extends DomainEvent {
  readonly occurredAt: number;
  readonly imported: boolean;
  readonly streamType: string;
  readonly streamId: string;
  readonly version: number;
}

/** What a unit needs of the batch that it runs in. */
export interface UnitScope {
  readonly leagueId: string;
  readonly tx: Transaction;
  load<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Snapshot<State> | null>;
}

/**
 * Runs under its league's lock, and again if its batch has to be retried, so it must touch nothing but the unit.
 * If it refuses or throws, all that it did is undone. Its value is kept as JSON for retries: ids, never secrets.
 */
export type Work<Value extends object> = (unit: Unit) => Promise<Result<Value>>;

/** One all-or-nothing change to a league: events on any of its streams, and rows in ordinary tables. */
export class Unit implements Queryable {
  readonly leagueId: string;
  readonly events: DraftEvent[] = [];
  readonly snapshots = new Map<string, Snapshot<unknown>>();
  readonly signals: string[] = [];
  /** Streams that were found empty. No cache holds those, and under the lock only this unit can start one. */
  private unstarted?: Set<string>;
  private savepoint?: Promise<void>;

  constructor(
    private readonly scope: UnitScope,
    readonly now: number,
  ) {
    this.leagueId = scope.leagueId;
  }

  async query<Row = Record<string, unknown>>(statement: Sql): Promise<Row[]> {
    // Taken only when needed: a throw runs no SQL of its own.
    await (this.savepoint ??= this.scope.tx.script('savepoint unit'));
    return this.scope.tx.query<Row>(statement);
  }

  /** The current state, with this unit's own events. A stream of another league reads as empty. */
  async load<State, Event extends DomainEvent>(kind: StreamKind<State, Event>, id: string): Promise<State> {
    return (await this.snapshot(kind, id)).state;
  }

  /** Appends to a stream, expecting the version that was loaded, and gives the state after. */
  async emit<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
    events: readonly Event[],
    options: EmitOptions = {},
  ): Promise<State> {
    return this.stage(kind, id, await this.snapshot(kind, id), events, options);
  }

  /** Like `emit` for an id that was just made: it expects an empty stream, and reads nothing. */
  start<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
    events: readonly Event[],
    options: EmitOptions = {},
  ): State {
    return this.stage(kind, id, this.empty(kind.initial), events, options);
  }

  /** Loads, decides and appends. */
  async decide<State, Command, Event extends DomainEvent>(
    kind: StreamKind<State, Event> & Decider<State, Command, Event>,
    id: string,
    command: Command,
  ): Promise<Result<{ state: State; events: readonly Event[] }>> {
    const before = await this.snapshot(kind, id);
    const decision = kind.decide(command, before.state);
    return decision.ok
      ? ok({ state: this.stage(kind, id, before, decision.value, {}), events: decision.value })
      : decision;
  }

  /** Sends a signal once this unit has committed. Streams that it appends to are signalled anyway. */
  signal(topic: string): void {
    this.signals.push(topic);
  }

  /** Called by the batch when the work is over. */
  async end(outcome: 'keep' | 'undo'): Promise<void> {
    if (!this.savepoint) return;
    await this.scope.tx.script(
      `${outcome === 'undo' ? 'rollback to savepoint unit; ' : ''}release savepoint unit`,
    );
  }

  private empty<State>(state: State): Snapshot<State> {
    return { leagueId: this.leagueId, version: 0, state };
  }

  private async snapshot<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Snapshot<State>> {
    const key = topics.stream(kind.type, id);
    const own = this.snapshots.get(key) as Snapshot<State> | undefined;
    const found = own ?? (this.unstarted?.has(key) ? null : await this.scope.load(kind, id));
    if (!found) (this.unstarted ??= new Set()).add(key);
    return found?.leagueId === this.leagueId ? found : this.empty(kind.initial);
  }

  private stage<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    streamId: string,
    { state, version }: Snapshot<State>,
    events: readonly Event[],
    { occurredAt: usualTime = this.now, imported = false }: EmitOptions,
  ): State {
    for (const event of events) {
      const { type, data, secret, occurredAt = usualTime } = event;
      state = kind.evolve(state, event, occurredAt);
      this.events.push({
        type,
        data,
        secret,
        streamType: kind.type,
        streamId,
        version: ++version,
        occurredAt,
        imported,
      });
    }
    if (events.length > 0)
      this.snapshots.set(topics.stream(kind.type, streamId), { leagueId: this.leagueId, version, state });
    return state;
  }
}
