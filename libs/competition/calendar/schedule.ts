import { verdictOf } from '../stage/fixture';
import type { Fixture, Span, Stage } from '../stage/stage';
import { daysLater, roundWindows } from './rounds';

// Time zone arithmetic is slow, and a stage's calendar seldom changes.
const planned = new WeakMap<object, { key: string; windows: Span[] }>();

/** When a round opened, or is due to. Undefined if it waits for nothing but the round before. */
export function roundSpan(stage: Stage, round: number): Span | undefined {
  const { calendar } = stage.setUp;
  const opened = stage.rounds.get(round - 1);
  if (opened || !calendar) return opened;
  const key = JSON.stringify([stage.roundCount, stage.delays]);
  let plan = planned.get(calendar);
  if (plan?.key !== key) {
    plan = { key, windows: roundWindows(calendar, stage.roundCount, stage.delays) };
    planned.set(calendar, plan);
  }
  return plan.windows[round - 1];
}

export function fixtureSpan(stage: Stage, fixture: Fixture): Span | undefined {
  return fixture.span ?? roundSpan(stage, fixture.round);
}

/** When the last round closes, or any unsettled fixture that outlasts it. Null if none has an end. */
export function endOf(stage: Stage): number | null {
  const end = stage.fixtures.reduce(
    (latest, fixture) => {
      const closesAt = fixture.span?.closesAt ?? 0;
      return closesAt > latest && !verdictOf(stage, fixture).settled ? closesAt : latest;
    },
    stage.roundCount > 0 ? (roundSpan(stage, stage.roundCount)?.closesAt ?? 0) : 0,
  );
  return end > 0 ? end : null;
}

/** The round that opened last, if a latecomer still has time to play in it. */
export function joinableRound({ rounds }: Stage, now: number): number | null {
  const last = rounds.last();
  return last && !isMostlyOver(last, now) ? rounds.size : null;
}

/** Whether more than half of a window has gone by. */
export function isMostlyOver({ opensAt, closesAt }: Span, now: number): boolean {
  return closesAt !== null && now > (opensAt + closesAt) / 2;
}

/** A window as long as a round. With no calendar it has no end. */
export function spanFrom({ setUp: { calendar } }: Stage, opensAt: number): Span {
  return { opensAt, closesAt: calendar && daysLater(opensAt, calendar.roundDays, calendar.timeZone) };
}
