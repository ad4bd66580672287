import { type Queryable, ROWS_PER_SLICE, sendRows, type Sql, type Transaction } from '@throwdown/database';
import { type Decider, type DomainEvent, ok, type Result } from '@throwdown/kernel';
import { adoptedRow, type DraftEvent, insertEvents, moveHead } from './event-rows';
import type { RecordedEvent } from './recorded-event';
import { changeClosure, type Closure } from './closure';
import { type Snapshot, type StreamKind, topics } from './stream';

/** A unit that has done more than this gives way to other leagues by itself. */
const ORDINARY = { reads: 30, events: 200 };
/** So many keys in one statement count as a further read. */
const KEYS_PER_READ = 15;

export interface EmitOptions {
  /** When it happened, if that is not now. */
  readonly occurredAt?: number;
  readonly imported?: boolean;
}

/** What a unit needs of the batch that it runs in. */
export interface UnitScope {
  readonly leagueId: string;
  readonly tx: Transaction;
  /** Whether an earlier unit may have written rows, which a slice would not see. */
  readonly hasRows: boolean;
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
  sliced = false;
  /** How many events it has written by `adopt`. */
  adopted = 0;
  /** Set by `close`. */
  closure?: Closure | null;
  private reads = 0;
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
    await this.begin();
    this.reads += 1 + statement.values.flat().length / KEYS_PER_READ;
    if (this.isLarge()) await this.giveWay();
    return this.scope.tx.query<Row>(statement);
  }

  /** A write whose answer is not needed. Unlike `query`, it may follow `writeMany` without making other leagues wait. */
  async send(statement: Sql): Promise<void> {
    await (this.sliced ? this.scope.tx.send(statement) : this.query(statement));
  }

  /**
   * Writes any number of rows that nothing else in this unit writes. Other leagues are served between the slices,
   * unless the unit reads the database afterwards, so do it last.
   */
  async writeMany<Row>(rows: readonly Row[], write: (slice: readonly Row[]) => Sql): Promise<void> {
    if (rows.length === 0) return;
    if (rows.length <= ROWS_PER_SLICE || this.scope.hasRows) return this.send(write(rows));
    await this.begin();
    this.sliced = true;
    await sendRows(this.scope.tx, rows, write);
  }

  /**
   * Gives a league that has no events its whole history, with its own decisions and times, and sends some statements
   * with it. It takes the place of `emit`, and as after `writeMany`, only writes may follow.
   */
  async adopt(history: readonly RecordedEvent[], statements: readonly Sql[]): Promise<void> {
    const { leagueId, scope } = this;
    await this.begin();
    this.sliced = true;
    for (const statement of [...statements, moveHead(leagueId, history.length)]) await this.send(statement);
    await sendRows(scope.tx, history, (some) => insertEvents(leagueId, some.map(adoptedRow)));
    this.adopted = history.length;
    this.signal(topics.log(leagueId));
  }

  /** For long work that is not made of statements and decisions. The league's own writers go on waiting. */
  giveWay(): Promise<void> {
    return this.scope.tx.giveWay();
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

  /** From the next unit on, the league refuses writers and rings no alarms. Null opens it again. */
  async close(closure: Exclude<Closure, 'PURGED'> | null): Promise<void> {
    await this.query(changeClosure(this.leagueId, closure, new Date(this.now)));
    this.closure = closure;
  }

  /** Sends a signal once this unit has committed. Streams that it appends to are signalled anyway. */
  signal(topic: string): void {
    this.signals.push(topic);
  }

  get ranSql(): boolean {
    return this.savepoint !== undefined;
  }

  /** Called by the batch when the work is over. */
  async end(outcome: 'keep' | 'undo'): Promise<void> {
    // A unit with slices is the last of its batch, and the commit releases its savepoint.
    if (!this.savepoint || (this.sliced && outcome === 'keep')) return;
    await this.scope.tx.script(
      `${outcome === 'undo' ? 'rollback to savepoint unit; ' : ''}release savepoint unit`,
    );
  }

  /** The savepoint is taken only when needed: a throw runs no SQL of its own. */
  private begin(): Promise<void> {
    return (this.savepoint ??= this.scope.tx.script('savepoint unit'));
  }

  private isLarge(): boolean {
    return this.reads > ORDINARY.reads || this.events.length > ORDINARY.events;
  }

  private empty<State>(state: State): Snapshot<State> {
    return { leagueId: this.leagueId, version: 0, state };
  }

  private async snapshot<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Snapshot<State>> {
    if (this.isLarge()) await this.giveWay();
    const key = topics.stream(kind.type, id);
    const own = this.snapshots.get(key) as Snapshot<State> | undefined;
    if (!own) this.reads++;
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
