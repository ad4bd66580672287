import type { DomainEvent } from './event';
import type { Result } from './result';

/** How a stream's events add up to its state. States are shared and cached, so `evolve` never changes one. */
export interface Fold<State, Event extends DomainEvent> {
  readonly initial: State;
  /** `at` is when the event occurred, in milliseconds since 1970. */
  evolve(state: State, event: Event, at: number): State;
}

/** A pure decision. Whatever is not pure (the time, a salt, a verdict) arrives in the command. */
export interface Decider<State, Command, Event extends DomainEvent> extends Fold<State, Event> {
  decide(command: Command, state: State): Result<readonly Event[]>;
}
