import { DAY, HOUR } from '@throwdown/kernel';
import { fixtureSpan, isMostlyOver, roundSpan, spanFrom } from '../calendar/schedule';
import { formatOf } from '../formats/formats';
import { cardsOf } from '../tables/cards';
import { eventOf, type StageEvent, toInstant } from './events';
import { evolve } from './evolve';
import { allSettled, isUndecided, sameSides, verdictOf } from './fixture';
import { pendingFixtures } from './pending';
import { scheduled } from './places';
import { isFixtureHeld, isRoundHeld, toBeCalled } from './roll-call';
import { atTables, freeTables, withPlayersFree } from './room';
import { isDrawn, rightfulSeats, rightfulSides } from './sources';
import { type Fixture, hasTwo, isPaused, isSeated, lacksPlayers, type Span, type Stage } from './stage';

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

/** The next thing that `advance` does. */
export function firstStep(stage: Stage, now: number): StageEvent[] {
  for (const step of STEPS) {
    const events = step(stage, now);
    if (events.length > 0) return events;
  }
  return [];
}

/** Winners move up the bracket and substitutes take their places, wherever no match has begun. */
function fillSides(stage: Stage): StageEvent[] {
  const format = formatOf(stage);
  return pendingFixtures(stage).flatMap((fixture) => {
    if (!format.mayRedraw(stage, fixture)) return [];
    const [sides, playerIds] = [rightfulSides(stage, fixture), rightfulSeats(stage, fixture)];
    const stale = fixture.award !== undefined && !isDrawn(stage, fixture);
    if (sameSides(playerIds ?? sides, fixture.playerIds ?? fixture.sides) && !stale) return [];
    return eventOf(stage, 'FixturePaired', { fixtureId: fixture.id, sides, ...(playerIds && { playerIds }) });
  });
}

function settleAbsences(stage: Stage): StageEvent[] {
  return pendingFixtures(stage)
    .filter((fixture) => isUndecided(stage, fixture) && isDrawn(stage, fixture))
    .flatMap((fixture) => formatOf(stage).settleAbsence(stage, fixture));
}

function hasRoundsToPair(stage: Stage): boolean {
  return (
    formatOf(stage).pairRound !== undefined && stage.rounds.size < stage.roundCount && hasTwo(stage, isSeated)
  );
}

/** Whether the next round waits for nothing but its time. */
function canOpenRound(stage: Stage): boolean {
  const { needsResults, pairRound } = formatOf(stage);
  if (stage.rounds.size >= stage.roundCount || lacksPlayers(stage) || isRoundHeld(stage)) return false;
  if (pairRound && !hasTwo(stage, isSeated)) return false;
  const { size } = stage.rounds;
  if (
    stage.setUp.waitForRound === false &&
    pendingFixtures(stage).some((each) => each.round > size && isDrawn(stage, each))
  )
    return true;
  return (stage.setUp.calendar !== null && !needsResults) || allSettled(stage, stage.rounds.size);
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
  const { places = [], rematches = 0 } = formatOf(stage).pairRound?.(round, cardsOf(stage)) ?? {};
  const times = { opensAt: toInstant(opensAt), closesAt: toInstant(closesAt) };
  return [eventOf(stage, 'StageRoundOpened', { round, ...times, rematches }), ...scheduled(stage, places)];
}

function finishOrReopen(stage: Stage): StageEvent[] {
  const over = !hasRoundsToPair(stage) && allSettled(stage, Infinity);
  if (over === (stage.status === 'FINISHED')) return [];
  return [eventOf(stage, over ? 'StageFinished' : 'StageReopened', {})];
}

/** Whether all that keeps it from starting is that every table is taken. */
export function awaitsTable(stage: Stage, fixture: Fixture): boolean {
  return stage.setUp.tableCount !== undefined && isReady(stage, fixture) && freeTables(stage)?.length === 0;
}

function isReady(stage: Stage, fixture: Fixture): boolean {
  return (
    verdictOf(stage, fixture).status === 'SCHEDULED' &&
    formatOf(stage).mayStart(stage, fixture) &&
    isDrawn(stage, fixture) &&
    !isFixtureHeld(stage, fixture)
  );
}

/** Fixtures that wait for nothing but their time, each with that time. */
function readyFixtures(stage: Stage): { fixture: Fixture; at: number }[] {
  const ready = pendingFixtures(stage).filter((fixture) => isReady(stage, fixture));
  const startable = formatOf(stage).oneMatchAtATime ? withPlayersFree(stage, ready) : ready;
  return startable.map((fixture) => ({ fixture, at: fixtureSpan(stage, fixture)?.opensAt ?? 0 }));
}

export interface Opening {
  readonly fixture: Fixture;
  readonly span: Span;
  readonly table?: number | undefined;
}

/** The fixtures whose matches should start now. One that starts late, such as a replay, gets a full window. */
export function dueFixtures(stage: Stage, now: number): Opening[] {
  if (isPaused(stage, now)) return [];
  let fresh: Span | undefined;
  const due = readyFixtures(stage).flatMap(({ fixture, at }) => (at <= now ? fixture : []));
  return atTables(stage, due).map(({ fixture, table }) => {
    const span = stage.setUp.waitForRound === false ? fixture.span : fixtureSpan(stage, fixture);
    return {
      fixture,
      table,
      span: span && !isMostlyOver(span, now) ? span : (fresh ??= spanFrom(stage, now)),
    };
  });
}

/** When a stage that has done all it can will next have something to do, if nothing else happens. */
export function nextWake(stage: Stage, now: number): number | null {
  if (stage.status !== 'RUNNING') return null;
  if (isPaused(stage, now)) return stage.pausedUntil;
  const round = canOpenRound(stage) ? roundSpan(stage, stage.rounds.size + 1)?.opensAt : undefined;
  // An address can be added with no event, so those who are awaited are looked for every hour.
  const rollCall = toBeCalled(stage).length > 0 ? now + (stage.rollCalled ? HOUR : 0) : Infinity;
  // A table is freed by a result, and not by the clock.
  const full = freeTables(stage)?.length === 0;
  const soonest = (full ? [] : readyFixtures(stage)).reduce(
    (first, { at }) => Math.min(first, at),
    Math.min(round ?? Infinity, rollCall),
  );
  return soonest === Infinity ? null : soonest;
}
