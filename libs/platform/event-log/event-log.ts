import { type Database, inOrder, type Queryable, type Signals, type Sql, sql } from '@throwdown/database';
import { type DomainEvent, type EventDefinitions, ok, refuse, type Result } from '@throwdown/kernel';
import { LRUCache } from 'lru-cache';
import type { Writer } from './batch';
import { EventVersions } from './event-versions';
import { forgetOldReceipts } from './idempotency';
import { LeagueWriter, type WriterParts } from './league-writer';
import { encodePosition } from './position';
import type { RecordedEvent } from './recorded-event';
import { Snapshots } from './snapshots';
import { forgetOldStalls } from './stalls';
import { type Snapshot, type StreamKind, topics } from './stream';
import type { Work } from './unit';

const NO_LEAGUE = '';
/** How far past its limit a statement reads to complete a decision. */
const OVERRUN = 250;

/** What an append gives back: the work's value, and a position that later queries can wait for. */
export type Written<Value extends object = object> = Result<Value & { readonly position: string }>;

/** The columns of a `RecordedEvent`. The secret is not among them. */
const publicColumns = sql`
  league_id, position, decision_end, stream_type, stream_id, version, type, schema_version, data, imported,
  command, request_id, round(date_part('epoch', occurred_at) * 1000) as occurred_at,
  round(date_part('epoch', recorded_at) * 1000) as recorded_at`;

const UNDO = refuse('UNDONE', 'A preview changes nothing.');

export class EventLog {
  private readonly writers = new LRUCache<string, LeagueWriter>({ max: 10_000 });

  private constructor(
    readonly epoch: string,
    readonly versions: EventVersions,
    private readonly parts: WriterParts,
  ) {}

  static async open(
    db: Database,
    signals: Signals,
    now: () => number,
    definitions: EventDefinitions,
  ): Promise<EventLog> {
    const [row] = await db.query<{ epoch: string }>(sql`select epoch from log_epoch`);
    if (!row) throw new Error('The log has no epoch.');
    const versions = new EventVersions(definitions);
    return new EventLog(row.epoch, versions, {
      db,
      signals,
      now,
      versions,
      snapshots: new Snapshots(versions, db.channel ? 'server' : 'embedded'),
    });
  }

  /** Runs a unit of work in the league's order, and answers once it has committed. */
  async append<Value extends object>(
    leagueId: string,
    writer: Writer,
    work: Work<Value>,
  ): Promise<Written<Value>> {
    const done = await this.writer(leagueId).submit(writer, work);
    if (!done.ok) return done;
    const position = encodePosition({ epoch: this.epoch, ...done.value });
    // V8 is ten times slower to add a field after a spread, and every throw comes this way.
    return ok(Object.assign({}, done.value.result as Value, { position }));
  }

  /** For a preview: does a unit of work, by the code that does it for good, gives its answer and undoes it. */
  async trial<Value extends object>(
    leagueId: string,
    writer: Writer,
    work: Work<Value>,
  ): Promise<Result<Value>> {
    const answers: Result<Value>[] = [];
    const undone = await this.append(leagueId, writer, async (unit) => {
      answers.push(await work(unit));
      return UNDO;
    });
    return answers.at(-1) ?? (undone.ok ? UNDO : undone);
  }

  /** A unit of work that belongs to no league, such as a change to an account. It has rows but no events. */
  async write<Value extends object>(writer: Writer, work: Work<Value>): Promise<Result<Value>> {
    const done = await this.writer(NO_LEAGUE).submit(writer, work);
    return done.ok ? ok(done.value.result as Value) : done;
  }

  /** Current states, in one statement. They hold sealed throws: show a viewer only what is theirs to see. */
  load<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    ids: readonly string[],
  ): Promise<(Snapshot<State> | null)[]> {
    return this.parts.snapshots.load(this.parts.db, kind, ids);
  }

  /** The league of a stream, which never changes and so is usually known without a read. */
  async leagueOf<State, Event extends DomainEvent>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<string | null> {
    const snapshot =
      this.parts.snapshots.peek(topics.stream(kind.type, id)) ?? (await this.load(kind, [id]))[0];
    return snapshot?.leagueId ?? null;
  }

  /** Public events after a position: about `limit` of them, and more if that completes a decision. */
  async read(leagueId: string, after: number, limit: number, db?: Queryable): Promise<RecordedEvent[]> {
    // A large decision takes several statements, so that none keeps the database for long.
    const upTo = (from: number, end: Sql | number): Promise<RecordedEvent[]> =>
      this.select(
        sql`events where league_id = ${leagueId} and position > ${from} and position <= least(${end}, ${from + limit + OVERRUN}::bigint)
          order by position`,
        { db },
      );
    const events = await upTo(
      after,
      sql`coalesce((select decision_end from events where league_id = ${leagueId} and position = ${after + limit}), ${after + limit})`,
    );
    for (let last = events.at(-1); last && last.position < last.decisionEnd;) {
      const more = await upTo(last.position, last.decisionEnd);
      events.push(...more);
      last = more.at(-1);
    }
    return events;
  }

  /** Public events, decoded. `from` is the statement from that word on, and `columns` are any that are wanted besides. */
  async select<Row extends RecordedEvent = RecordedEvent>(
    from: Sql,
    { db = this.parts.db, columns }: { db?: Queryable; columns?: Sql } = {},
  ): Promise<Row[]> {
    const all = columns ? sql`${columns}, ${publicColumns}` : publicColumns;
    return (await db.query<Row>(sql`select ${all} from ${from}`)).map((row) => this.versions.decode(row));
  }

  /** The last position of each league, or 0. */
  async heads(leagueIds: readonly string[]): Promise<number[]> {
    const rows = await this.parts.db.query<{ leagueId: string; position: number }>(
      sql`select * from league_heads where league_id = any(${leagueIds}::text[])`,
    );
    return inOrder(leagueIds, rows, (row) => row.leagueId).map((row) => row?.position ?? 0);
  }

  /** Drops the idempotency keys and stalls that are too old to matter. */
  async tidy(): Promise<void> {
    const { db, now } = this.parts;
    await Promise.all([forgetOldReceipts(db, now()), forgetOldStalls(db, now())]);
  }

  private writer(leagueId: string): LeagueWriter {
    const writer = this.writers.get(leagueId) ?? new LeagueWriter(leagueId, this.parts);
    this.writers.set(leagueId, writer);
    return writer;
  }
}
