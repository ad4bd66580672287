import { insertRows, inSlices, sql, type Transaction } from '@throwdown/database';
import { type DomainEvent, ok, refuse, type Result } from '@throwdown/kernel';
import { type Closure, refusalUnder } from './closure';
import { appendRows, insertEvents, moveHead, toRow } from './event-rows';
import type { EventVersions } from './event-versions';
import type { Freshness } from './freshness';
import { findReceipts, type Idempotency, type Receipt } from './idempotency';
import type { Cause } from './recorded-event';
import type { Snapshots } from './snapshots';
import { type Snapshot, type StreamKind, topics } from './stream';
import { Unit, type UnitScope, type Work } from './unit';

const EVENTS_PER_SLICE = 1000;

/** What the log needs to know of whoever writes. */
export interface Writer {
  readonly idempotency?: Idempotency | undefined;
  readonly cause?: Cause;
  /** It may write although the league has been closed this far. */
  readonly despite?: Closure | undefined;
}

export interface Job extends Writer {
  readonly work: Work<object>;
}

export type Done = Pick<Receipt, 'result' | 'leagueId' | 'position'>;

/** The units that share one transaction. Each sees the events of those before it. */
export class Batch implements UnitScope {
  readonly staged = new Map<string, Snapshot<unknown>>();
  readonly signals = new Set<string>();
  head = 0;
  /** A unit has sent slices. Another unit would have to see their rows, so it waits for the next batch. */
  full = false;
  hasRows = false;
  private closure: Closure | null = null;
  private readonly rows: object[] = [];
  private readonly newReceipts: Receipt[] = [];
  private receipts = new Map<string, Receipt>();

  constructor(
    readonly leagueId: string,
    readonly tx: Transaction,
    private readonly snapshots: Snapshots,
    private readonly freshness: Freshness,
    private readonly versions: EventVersions,
  ) {}

  /** Locks the league's head row, which is what puts all its writers in one order. */
  async begin(jobs: readonly Job[]): Promise<void> {
    const [row] = await this.tx.query<{ position: number; closure: Closure | null }>(
      sql`select position, closure from league_heads where league_id = ${this.leagueId} for update`,
    );
    this.head = row?.position ?? 0;
    this.closure = row?.closure ?? null;
    await this.freshness.advanceTo(this.tx, this.head);
    this.receipts = await findReceipts(
      this.tx,
      jobs.flatMap(({ idempotency }) => idempotency?.key ?? []),
    );
  }

  async load<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Snapshot<State> | null> {
    const key = topics.stream(kind.type, id);
    const known = this.staged.get(key) ?? (this.freshness.has(key) ? this.snapshots.peek(key) : undefined);
    if (known) return known as Snapshot<State>;
    const [loaded = null] = await this.snapshots.load(this.tx, kind, [id]);
    this.freshness.add(key);
    return loaded;
  }

  /** A fault in one job is its own: the rest of the batch goes on. */
  async run(job: Job, now: number): Promise<PromiseSettledResult<Result<Done>>> {
    const { work, idempotency } = job;
    const receipt = idempotency && this.receipts.get(idempotency.key);
    if (receipt) return { status: 'fulfilled', value: replay(receipt, idempotency) };
    const refusal = this.closure && refusalUnder(this.closure, job.despite);
    if (refusal) return { status: 'fulfilled', value: refusal };

    const unit = new Unit(this, now);
    let result: Result<object>;
    try {
      result = await work(unit);
    } catch (reason) {
      await unit.end('undo');
      return { status: 'rejected', reason };
    }
    await unit.end(result.ok ? 'keep' : 'undo');
    this.full = result.ok && unit.sliced;
    this.hasRows ||= result.ok && unit.ranSql;
    return { status: 'fulfilled', value: result.ok ? ok(this.accept(unit, result.value, job)) : result };
  }

  async write(): Promise<void> {
    const { tx, leagueId, head, rows } = this;
    if (rows.length > EVENTS_PER_SLICE) {
      for (const slice of inSlices(rows, EVENTS_PER_SLICE)) {
        await tx.giveWay();
        await tx.sendSlice([insertEvents(leagueId, slice)]);
      }
      await tx.send(moveHead(leagueId, head));
    } else if (rows.length > 0) {
      await tx.send(appendRows(leagueId, head, rows));
    }
    if (this.newReceipts.length > 0) await this.tx.send(insertRows('idempotency_keys', this.newReceipts));
  }

  private accept(unit: Unit, result: object, { idempotency, cause }: Writer): Done {
    const { leagueId } = this;
    this.head += unit.adopted;
    const decision = { end: this.head + unit.events.length, now: unit.now, cause };
    for (const event of unit.events)
      this.rows.push(toRow(event, ++this.head, this.versions.latest(event.type), decision));
    for (const [key, snapshot] of unit.snapshots) {
      this.staged.set(key, snapshot);
      this.signals.add(key).add(topics.log(leagueId));
    }
    for (const topic of unit.signals) this.signals.add(topic);
    if (unit.closure !== undefined) this.closure = unit.closure;

    const done = { result, leagueId, position: this.head };
    if (idempotency) {
      const receipt = { ...idempotency, ...done, recordedAt: new Date(unit.now) };
      this.receipts.set(receipt.key, receipt);
      this.newReceipts.push(receipt);
    }
    return done;
  }
}

function replay(receipt: Receipt, { fingerprint }: Idempotency): Result<Done> {
  return receipt.fingerprint === fingerprint
    ? ok(receipt)
    : refuse(
        'IDEMPOTENCY_KEY_REUSED',
        'This idempotency key was used for a different request.',
        'idempotencyKey',
      );
}
