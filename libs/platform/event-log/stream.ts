import type { DomainEvent, Fold } from '@throwdown/kernel';

/** A kind of stream, such as all matches, and how one folds to its state. A type has one fold: states are cached by it. */
export interface StreamKind<State, Event extends DomainEvent> extends Fold<State, Event> {
  readonly type: string;
}

export interface Snapshot<State> {
  readonly leagueId: string;
  readonly version: number;
  readonly state: State;
}

/** A stream that only records facts: what decides them lives in ordinary tables. */
export function factStream<Event extends DomainEvent>(type: string): StreamKind<null, Event> {
  return { type, initial: null, evolve: () => null };
}

/** The signals that follow a commit. */
export const topics = {
  log: (leagueId: string): string => `log/${leagueId}`,
  stream: (type: string, id: string): string => `${type}/${id}`,
};
