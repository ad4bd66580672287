import type { DomainEvent, MatchEvent, MatchEventOf, MatchEventType } from '@throwdown/kernel';
import { evolve } from './evolve';
import type { Match } from './match';

/** An event that says when it occurred, if that was before the decision that records it. */
export type DatedEvent = MatchEvent & { readonly occurredAt?: number };

/** The events of one decision so far, and the match as they leave it. One step can then follow from another. */
export class Draft {
  readonly events: DatedEvent[] = [];
  /** While set, events are dated then rather than now. */
  playedAt: number | null = null;

  constructor(
    public match: Match,
    readonly now: number,
  ) {}

  add(event: MatchEvent): void {
    this.events.push(this.playedAt === null ? event : { ...event, occurredAt: this.playedAt });
    this.match = evolve(this.match, event, this.playedAt ?? this.now);
  }

  addAll(events: readonly MatchEvent[]): void {
    for (const event of events) this.add(event);
  }

  emit<Type extends MatchEventType>(type: Type, data: Omit<MatchEventOf<Type>['data'], 'matchId'>): void {
    const event: DomainEvent = { type, data: { matchId: this.match.terms.matchId, ...data } };
    this.add(event as MatchEvent);
  }
}
