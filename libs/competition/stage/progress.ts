import { DAY } from '@throwdown/kernel';
import { isDrawn, rightfulSides } from './bracket';
import { swissDraw } from './draw';
import { eventOf, type StageEvent, toInstant } from './events';
import { evolve } from './evolve';
import { hasBegun, playersOf, sameSides, verdictOf } from './fixture';
import { fixtureSpan, isMostlyOver, roundSpan, spanFrom } from '../calendar/schedule';
import { type Fixture, isPaused, isSeated, type Span, type Stage } from './stage';

type Step = (stage: Stage, now: number) => StageEvent[];

/** All that a stage does by itself at this moment, short of starting matches. Asked again, it does nothing. */
export function advance(from: Stage, now: number): StageEvent[] {
  let events: StageEvent[] = [];
  for (let stage = from; stage.status !== 'DRAFT';) {
    const next = firstStep(stage, now);
    if (next.length === 0) break;
    events = events.concat(next);
    stage = after(stage, next, now);
  }
  return events;
}

/** The stage once these events have happened. */
export function after(stage: Stage, events: readonly StageEvent[], now: number): Stage {
  return events.reduce((state, event) => evolve(state, event, now) ?? state, stage);
}

const STEPS: readonly Step[] = [fillSides, settleAbsences, openRound, finishOrReopen];

function firstStep(stage: Stage, now: number): StageEvent[] {
  for (const step of STEPS) {
    const events = step(stage, now);
    if (events.length > 0) return events;
  }
  return [];
}

/** Winners move up the bracket and substitutes take their places, wherever no match has begun. */
function fillSides(stage: Stage): StageEvent[] {
  const knockout = stage.setUp.format === 'KNOCKOUT';
  return [...stage.fixtures].flatMap((fixture) => {
    // A knockout's walkovers and byes stand or fall with the bracket; elsewhere they are results.
    const open = knockout ? !fixture.cancelled && !hasBegun(stage, fixture) : isUndecided(stage, fixture);
    const sides = open ? rightfulSides(stage, fixture) : fixture.sides;
    const stale = fixture.award !== undefined && !isDrawn(stage, fixture);
    if (sameSides(sides, fixture.sides) && !stale) return [];
    return eventOf(stage, 'FixturePaired', { fixtureId: fixture.id, sides });
  });
}

/** A walkover in a round that is yet to open is provisional: its winner may withdraw too. */
function isUndecided(stage: Stage, fixture: Fixture): boolean {
  const { status } = verdictOf(stage, fixture);
  return status === 'SCHEDULED' || (fixture.award !== undefined && fixture.round > stage.rounds.size);
}

function settleAbsences(stage: Stage): StageEvent[] {
  const { format } = stage.setUp;
  const deserted = stage.entrants.count(isSeated) < 2;
  return [...stage.fixtures].flatMap((fixture) => {
    if (!isUndecided(stage, fixture) || !isDrawn(stage, fixture)) return [];
    const fixtureId = fixture.id;
    if (format === 'SERIES') return deserted ? eventOf(stage, 'FixtureCancelled', { fixtureId }) : [];

    const entrants = playersOf(fixture.sides).map((playerId) => stage.entrants.get(playerId));
    const present = entrants.filter(isSeated);
    if (present.length === 2) return [];
    const erased = entrants.some((each) => each?.struckOutAt !== undefined || each?.status === 'MERGED');
    if (erased && format !== 'KNOCKOUT') return eventOf(stage, 'FixtureCancelled', { fixtureId });
    const winnerId = present[0]?.playerId ?? null;
    return fixture.award?.winnerId === winnerId
      ? []
      : eventOf(stage, 'FixtureAwarded', { fixtureId, winnerId });
  });
}

function allSettled(stage: Stage, upToRound: number): boolean {
  return stage.fixtures.every((fixture) => fixture.round > upToRound || verdictOf(stage, fixture).settled);
}

/** Whether a Swiss or a series has players enough, but not while some are on leave. */
export function lacksPlayers({ entrants }: Stage): boolean {
  return entrants.count(({ status }) => status === 'ACTIVE') < 2 && entrants.count(isSeated) >= 2;
}

function hasRoundsToPair(stage: Stage): boolean {
  return (
    stage.setUp.format === 'SWISS' &&
    stage.rounds.size < stage.roundCount &&
    stage.entrants.count(isSeated) >= 2
  );
}

/** Whether the next round waits for nothing but its time. */
function canOpenRound(stage: Stage): boolean {
  const { format, calendar } = stage.setUp;
  if (stage.rounds.size >= stage.roundCount || lacksPlayers(stage)) return false;
  if (format === 'SWISS' && !hasRoundsToPair(stage)) return false;
  const byDateAlone = calendar !== null && (format === 'ROUND_ROBIN' || format === 'SERIES');
  return byDateAlone || allSettled(stage, stage.rounds.size);
}

function openRound(stage: Stage, now: number): StageEvent[] {
  if (stage.status === 'FINISHED' || !canOpenRound(stage)) return [];
  const round = stage.rounds.size + 1;
  const planned = roundSpan(stage, round);
  // With nothing left to play, there is no date worth waiting for.
  const formality = !hasRoundsToPair(stage) && allSettled(stage, Infinity);
  if (!formality) {
    if (isPaused(stage, now) || (planned && now < planned.opensAt)) return [];
    const { calendar } = stage.setUp;
    if (calendar && planned && isMostlyOver(planned, now)) {
      const lengths = Math.max(1, Math.floor((now - planned.opensAt) / (calendar.roundDays * DAY)));
      return [eventOf(stage, 'StageRoundPutOff', { round, days: lengths * calendar.roundDays })];
    }
  }
  const { opensAt, closesAt } = planned ?? spanFrom(stage, now);
  const { events, rematches } =
    stage.setUp.format === 'SWISS' ? swissDraw(stage) : { events: [], rematches: 0 };
  const times = { opensAt: toInstant(opensAt), closesAt: toInstant(closesAt) };
  return [eventOf(stage, 'StageRoundOpened', { round, ...times, rematches }), ...events];
}

function finishOrReopen(stage: Stage): StageEvent[] {
  const over = !hasRoundsToPair(stage) && allSettled(stage, Infinity);
  if (over === (stage.status === 'FINISHED')) return [];
  return [eventOf(stage, over ? 'StageFinished' : 'StageReopened', {})];
}

/** Fixtures that wait for nothing but their time, each with that time. */
function readyFixtures(stage: Stage): { fixture: Fixture; at: number }[] {
  if (stage.setUp.format === 'SERIES' && lacksPlayers(stage)) return [];
  return [...stage.fixtures].flatMap((fixture) => {
    if (!fixture.moved && fixture.round > stage.rounds.size) return [];
    if (verdictOf(stage, fixture).status !== 'SCHEDULED' || !isDrawn(stage, fixture)) return [];
    return { fixture, at: fixtureSpan(stage, fixture)?.opensAt ?? 0 };
  });
}

/** The fixtures whose matches should start now. One that starts late, such as a replay, gets a full window. */
export function dueFixtures(stage: Stage, now: number): { fixture: Fixture; span: Span }[] {
  if (isPaused(stage, now)) return [];
  let fresh: Span | undefined;
  return readyFixtures(stage)
    .filter(({ at }) => at <= now)
    .map(({ fixture }) => {
      const span = fixtureSpan(stage, fixture);
      return { fixture, span: span && !isMostlyOver(span, now) ? span : (fresh ??= spanFrom(stage, now)) };
    });
}

/** When a stage that has done all it can will next have something to do, if nothing else happens. */
export function nextWake(stage: Stage, now: number): number | null {
  if (stage.status !== 'RUNNING') return null;
  if (isPaused(stage, now)) return stage.pausedUntil;
  const round = canOpenRound(stage) ? roundSpan(stage, stage.rounds.size + 1)?.opensAt : undefined;
  const soonest = readyFixtures(stage).reduce((first, { at }) => Math.min(first, at), round ?? Infinity);
  return soonest === Infinity ? null : soonest;
}
