import type { Sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { findLag, type Lag } from './checkpoints';
import type { Projection, Reactor } from './consumer';
import { type ConsumerParts, Projector } from './projector';
import { react, REACTOR_VERSION } from './reactions';
import { fromDelivery, fromLog, type Source } from './source';
import { Turns } from './turns';

/** Feeds each league's events, from Kafka or from the log, to the projections and then the reactors. */
export class Consumers<Context> {
  /** Events that were read from the log and not delivered. With a healthy Kafka it stays at zero. */
  filledFromLog = 0;
  private readonly projector: Projector;
  private readonly turns = new Turns();
  private readonly waiting = new Map<string, Promise<void>>();
  /** The start of a decision whose end has not been delivered yet. */
  private readonly partial = new Map<string, RecordedEvent[]>();

  constructor(
    private readonly parts: ConsumerParts,
    private readonly context: Context,
    private readonly projections: readonly Projection[],
    private readonly reactors: readonly Reactor<Context>[],
  ) {
    this.projector = new Projector(parts, projections);
  }

  /** Takes one league's events of the current epoch from a broker, which may repeat or lose some. */
  deliver(leagueId: string, events: readonly RecordedEvent[]): Promise<void> {
    const all = [...(this.partial.get(leagueId) ?? []), ...events];
    const upTo = all.reduce(
      (end, { position, decisionEnd }) => (position === decisionEnd ? Math.max(end, position) : end),
      0,
    );
    const rest = all.filter(({ position }) => position > upTo);
    if (rest.length > 0) this.partial.set(leagueId, rest);
    else this.partial.delete(leagueId);
    if (upTo === 0) return Promise.resolve();

    const delivered = new Map(all.map((event) => [event.position, event]));
    const source = fromDelivery(this.parts.log, delivered, this.fill(leagueId, upTo));
    return this.turns.take(leagueId, () => this.feed(leagueId, source, upTo, false));
  }

  /** Reads a league's log to its head. Calls that come while one is waiting its turn share it. */
  follow(leagueId: string): Promise<void> {
    const turn =
      this.waiting.get(leagueId) ??
      this.turns.take(leagueId, async () => {
        this.waiting.delete(leagueId);
        const [head = 0] = await this.parts.log.heads([leagueId]);
        await this.feed(leagueId, fromLog(this.parts, leagueId, head), head, false);
      });
    this.waiting.set(leagueId, turn);
    return turn;
  }

  /** Brings consumers that were seen lagging up to the head that was seen, and tries stopped ones again. */
  async catchUp(lags: readonly Lag[]): Promise<void> {
    for (const [leagueId, head] of new Map(lags.map((lag) => [lag.leagueId, lag.head]))) {
      await this.turns.take(leagueId, () => this.feed(leagueId, this.fill(leagueId, head), head, true));
    }
  }

  lag(heads?: Sql): Promise<Lag[]> {
    const reactors = this.reactors.map(({ name }) => ({ name, version: REACTOR_VERSION }));
    return findLag(this.parts.db, this.parts.log.epoch, [...this.projections, ...reactors], heads);
  }

  /** Whether events of this league are being applied, or wait their turn. */
  isBusyWith(leagueId: string): boolean {
    return this.turns.has(leagueId);
  }

  /** Resolves when nothing is being applied. */
  idle(): Promise<void> {
    return this.turns.idle();
  }

  private fill(leagueId: string, upTo: number): Source {
    return fromLog(this.parts, leagueId, upTo, (count) => (this.filledFromLog += count));
  }

  private async feed(leagueId: string, source: Source, upTo: number, retry: boolean): Promise<void> {
    await this.projector.advance(leagueId, source, upTo, retry);
    if (this.reactors.length > 0)
      await react(this.parts, this.context, this.reactors, { leagueId, source, retry });
  }
}
