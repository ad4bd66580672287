import { isDeepStrictEqual } from 'node:util';
import { rulesOf } from '@throwdown/games';
import type { Lexicon, MatchEvent, MatchEventType } from '@throwdown/kernel';
import {
  commitmentTo,
  gridOf,
  type Match,
  matchDecider,
  type MatchState,
  openingEvents,
  replayGrid,
} from '@throwdown/referee';
import { causesOf, type LoggedEvent, revealsFrom, standIn } from './causes';
import { Discrepancy } from './discrepancy';

// Deadlines are taken as announced. What is checked is that nobody is timed out before one.
const CLOCK: readonly MatchEventType[] = [
  'DeadlineSet',
  'MatchPaused',
  'MatchResumed',
  'WindowExtended',
  'WindowOpeningMoved',
  'CountdownStarted',
  'AgreedTimeDropped',
];
// A record can write a concession or a No Throw in several ways, which all come to the same findings.
const FINDINGS: readonly MatchEventType[] = [
  'ThrowRevealed',
  'PlayerEliminated',
  'RoundClosed',
  'ChallengeRuled',
  'MatchEnded',
];

function factsOf({ type, data }: MatchEvent): object {
  return { type, ...data, matchId: undefined, commitment: undefined };
}

function describe(event: MatchEvent | undefined): string {
  return event ? `${event.type} ${JSON.stringify({ ...factsOf(event), type: undefined })}` : 'nothing more';
}

/** The index of the first of `given` that the log does not have in its place, or -1. */
function firstDifference(given: readonly MatchEvent[], logged: readonly LoggedEvent[], from: number): number {
  return given.findIndex((event, index) => {
    const other = logged[from + index];
    return !other || !isDeepStrictEqual(factsOf(event), factsOf(other));
  });
}

/**
 * Referees one match again from its public events. Each event that a person or the clock could have caused is
 * given to the referee as a command, and the log must then hold exactly what the referee says.
 */
export class MatchCheck {
  /** Revealed throws that were found to be what their owners had sealed. */
  commitments = 0;
  state: MatchState = null;

  constructor(private readonly lexiconAt: (wordListVersion: number) => Lexicon) {}

  /** Takes the match's events of one decision. Throws a `Discrepancy`. */
  add(decision: readonly LoggedEvent[]): void {
    const events = decision.filter(({ type }) => !CLOCK.includes(type));
    let folded = 0;
    const foldUpTo = (next: LoggedEvent | undefined): void => {
      while (folded < decision.length && decision[folded] !== next)
        this.fold(decision[folded++] as LoggedEvent);
    };
    for (let at = 0; at < events.length;) {
      foldUpTo(events[at]);
      at += this.state ? this.replay(this.state, events, at) : this.start(events);
    }
    foldUpTo(undefined);
  }

  private fold(event: LoggedEvent): void {
    const { state } = this;
    if (!state && event.type !== 'MatchStarted') throw Discrepancy.at(event, 'the match has not started.');
    if (event.data.matchId !== event.streamId) throw Discrepancy.at(event, 'it names another match.');
    const secret = state && event.type === 'ThrowSealed' ? standIn(state) : undefined;
    this.state = matchDecider.evolve(state, { ...event, secret } as MatchEvent, event.occurredAt);
  }

  /** This and `replay` say how many events they have accounted for. */
  private start(events: readonly LoggedEvent[]): number {
    const first = events[0] as LoggedEvent;
    if (first.type !== 'MatchStarted') throw Discrepancy.at(first, 'the match has not started.');
    const terms = first.data;
    // Limits may have tightened since, so the terms are held only to what is true of every match.
    if (terms.playerIds.length < 2 || new Set(terms.playerIds).size < terms.playerIds.length)
      throw Discrepancy.at(first, 'a match needs two or more players, each named once.');
    if (terms.ratingSystem !== rulesOf(terms).ratingSystem)
      throw Discrepancy.at(first, `its rules do not rate by ${terms.ratingSystem}.`);
    if (terms.mode === 'IMPORTED') return this.startImported(events, first);
    return this.expect(openingEvents(terms, first.occurredAt), events, 0);
  }

  private startImported(
    events: readonly LoggedEvent[],
    first: Extract<LoggedEvent, { type: 'MatchStarted' }>,
  ): number {
    const told = events.reduce<MatchState>(
      (state, event) => matchDecider.evolve(state, event, event.occurredAt),
      null,
    );
    const again = replayGrid(first.data, {
      rows: gridOf(told as Match),
      lexicon: this.lexiconAt(first.data.wordListVersion),
      startedAt: first.occurredAt,
      endedAt: first.occurredAt,
    });
    if (!again.ok) throw Discrepancy.at(first, again.error.message);
    const findings = events.filter(({ type }) => FINDINGS.includes(type));
    const given = again.value.events.filter(({ type }) => FINDINGS.includes(type));
    const extra = findings[given.length > 0 ? this.expect(given, findings, 0) : 0];
    if (extra) throw Discrepancy.at(extra, `nothing leads to ${describe(extra)}.`);
    return events.length;
  }

  private replay(sealedMatch: Match, events: readonly LoggedEvent[], at: number): number {
    const event = events[at] as LoggedEvent;
    const match = this.unseal(sealedMatch, events, at);
    const lexicon = this.lexiconAt(match.terms.wordListVersion);
    const decisions = causesOf(match, events, at, lexicon).map((cause) =>
      matchDecider.decide({ ...cause, now: event.occurredAt }, match),
    );
    const possible = decisions.flatMap((decided) =>
      decided.ok && decided.value.length > 0 ? [decided.value] : [],
    );
    const given = possible.find((each) => firstDifference(withoutClock(each), events, at) < 0) ?? possible[0];
    if (given) return this.expect(given, events, at);

    const [refused] = decisions.flatMap((decided) => (decided.ok ? [] : [decided.error.message]));
    const early = event.type === 'TimeCalled' ? 'No deadline had passed.' : 'Nothing leads to it.';
    throw Discrepancy.at(event, `the rules do not allow ${describe(event)}. ${refused ?? early}`);
  }

  /** Checks the throws that are about to be revealed against their last commitments, and lets the referee see them. */
  private unseal(match: Match, events: readonly LoggedEvent[], at: number): Match {
    if (match.mode !== 'ONLINE') return match;
    const cause = events[at] as LoggedEvent;
    let { sealed } = match;
    for (const reveal of revealsFrom(events, at)) {
      const { playerId, round, choice, salt } = reveal;
      const justSealed = cause.type === 'ThrowSealed' && cause.data.playerId === playerId;
      const commitment = justSealed ? cause.data.commitment : sealed.get(playerId)?.commitment;
      if (salt === null || commitment !== commitmentTo({ ...reveal, salt })) {
        const event = events.find(({ data }) => data === reveal) ?? cause;
        throw Discrepancy.at(
          event,
          `${choice} is not what player ${playerId} last sealed in round ${round}.`,
        );
      }
      this.commitments++;
      sealed = sealed.set(playerId, { commitment, choice, salt });
    }
    return { ...match, sealed };
  }

  private expect(decided: readonly MatchEvent[], events: readonly LoggedEvent[], at: number): number {
    const given = withoutClock(decided);
    const index = firstDifference(given, events, at);
    if (index < 0) return given.length;
    const logged = events[at + index];
    const place = logged ??
      events.at(-1) ?? { position: 0, streamType: 'match', streamId: given[0]?.data.matchId ?? '' };
    throw Discrepancy.at(
      place,
      `the rules give ${describe(given[index])}, and the log has ${describe(logged)}.`,
    );
  }
}

function withoutClock(events: readonly MatchEvent[]): MatchEvent[] {
  return events.filter(({ type }) => !CLOCK.includes(type));
}
