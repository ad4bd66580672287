import { type Database, Lease } from '@throwdown/database';
import { type EventLog, Sweep, toCloudEvent } from '@throwdown/event-log';
import type { Message } from './chunks';
import { claimLeagues, findUnsent, forgetWhatWasSent, releaseLeagues } from './relay-checkpoints';

const LEAGUES_PER_PASS = 50;
const EVENTS_PER_LEAGUE = 1000;

/** Copies the log to Kafka: every event at least once, and each league's in order. Any number may run at once. */
export class Relay {
  private readonly due = new Set<string>();
  private readonly unsent = new Sweep((heads) => findUnsent(this.db, this.log.epoch, heads));

  constructor(
    private readonly db: Database,
    private readonly log: EventLog,
    private readonly send: (messages: readonly Message[]) => Promise<void>,
  ) {}

  get idle(): boolean {
    return this.due.size === 0;
  }

  notice(leagueId: string): void {
    this.due.add(leagueId);
  }

  /** Looks at the league heads, since a signal can be lost and a worker can die with a claim. */
  async sweep(): Promise<void> {
    for (const { leagueId } of await this.unsent.run()) this.due.add(leagueId);
  }

  /** How many events of the log Kafka does not have yet. */
  async countUnsent(): Promise<number> {
    return (await this.unsent.run()).reduce((sum, { count }) => sum + count, 0);
  }

  /** For a new topic, which is empty. */
  async sendAllAgain(): Promise<void> {
    await forgetWhatWasSent(this.db);
    this.unsent.lookEverywhereNext();
  }

  /** Sends the next events of the leagues that have waited longest. */
  async pass(): Promise<void> {
    const leagueIds: string[] = [];
    for (const leagueId of this.due) {
      this.due.delete(leagueId);
      if (leagueIds.push(leagueId) === LEAGUES_PER_PASS) break;
    }
    try {
      await this.relay(leagueIds);
    } catch (error) {
      for (const leagueId of leagueIds) this.due.add(leagueId);
      throw error;
    }
  }

  private async relay(leagueIds: readonly string[]): Promise<void> {
    const { db, log } = this;
    const lease = new Lease();
    // A league that another worker holds is left to it: that worker gets the same signals.
    let checkpoints = await claimLeagues(db, log.epoch, lease, leagueIds);
    if (checkpoints.length === 0) return;
    try {
      const batches = await Promise.all(
        checkpoints.map(async (from) => ({
          ...from,
          events: await log.read(from.leagueId, from.position, EVENTS_PER_LEAGUE),
        })),
      );
      const messages = batches
        .flatMap(({ events }) => events)
        .map((event) => ({
          key: event.leagueId,
          value: Buffer.from(JSON.stringify(toCloudEvent(event, log.epoch))),
        }));
      if (messages.length > 0) await this.send(messages);
      checkpoints = batches.map(({ leagueId, position, events }) => ({
        leagueId,
        position: position + events.length,
      }));
      for (const { leagueId, events } of batches) {
        if (events.length >= EVENTS_PER_LEAGUE) this.due.add(leagueId);
      }
    } finally {
      await releaseLeagues(db, lease, checkpoints);
    }
  }
}
