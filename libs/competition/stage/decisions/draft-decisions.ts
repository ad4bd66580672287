import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { shiftCalendar } from '../../calendar/rounds';
import { isMostlyOver, roundSpan } from '../../calendar/schedule';
import { formatOf } from '../../formats/formats';
import { eventOf, type StageEvent } from '../events';
import { scheduled } from '../places';
import { after } from '../progress';
import type { SetUp } from '../set-up';
import { checkField } from '../set-up-rules';
import { activeIds, bySeed, type Stage } from '../stage';

export type Decision = Result<StageEvent[]>;

const STARTED = refuse('STAGE_STARTED', 'The stage has started, so its set-up is fixed.');

export function create(id: string, seasonId: string, setUp: SetUp, playerIds: readonly string[]): Decision {
  const stage = { id };
  return (
    checkEntrants(setUp, playerIds) ??
    ok([eventOf(stage, 'StageCreated', { seasonId, setUp }), ...enter(stage, playerIds)])
  );
}

/** Without `playerIds` the entrants stay. */
export function configure(stage: Stage, setUp: SetUp, playerIds: readonly string[] | undefined): Decision {
  if (stage.status !== 'DRAFT') return STARTED;
  const seeding = playerIds ? [eventOf(stage, 'StageCleared', {}), ...enter(stage, playerIds)] : [];
  return (
    checkEntrants(setUp, playerIds ?? activeIds(stage)) ??
    ok([eventOf(stage, 'StageConfigured', { setUp }), ...seeding])
  );
}

export function remove(stage: Stage): Decision {
  return stage.status === 'DRAFT' ? ok([eventOf(stage, 'StageDeleted', {})]) : STARTED;
}

export function undoDraw(stage: Stage, byAccountId: string | null): Decision {
  return stage.status === 'FINISHED' || stage.results.some(({ kind }) => kind !== 'VOID')
    ? refuse('STAGE_STARTED', 'A match has a result, so the draw stands. A substitute can still come in.')
    : ok([eventOf(stage, 'StageDrawUndone', { byAccountId })]);
}

export function start(stage: Stage, now: number): Decision {
  if (stage.status !== 'DRAFT') return refuse('STAGE_STARTED', 'The stage has already started.');
  const { size } = stage.entrants;
  if (size < 2)
    return refuse('TOO_FEW_ENTRANTS', `A stage needs at least two entrants, and this one has ${size}.`);
  return (
    checkCalendar(stage, now) ??
    checkField(stage.setUp, size) ??
    formatOf(stage).checkStart?.(stage.setUp, size) ??
    ok(openingDraw(stage))
  );
}

/** Starts a draft, with every fixture that does not wait for its round to be paired. */
export function openingDraw(stage: Stage): StageEvent[] {
  const [format, seeds] = [formatOf(stage), activeIds(stage)];
  const rounds = format.plannedRounds(stage.setUp, seeds.length || (stage.setUp.qualification?.count ?? 0));
  return [eventOf(stage, 'StageStarted', { rounds }), ...scheduled(stage, format.draw(stage, seeds, rounds))];
}

export function checkCalendar(draft: Stage, now: number): Refused | null {
  const first = roundSpan({ ...draft, roundCount: 1 }, 1);
  if (!first || !isMostlyOver(first, now)) return null;
  return refuse(
    'CALENDAR_PASSED',
    "More than half of the first round's time has gone. Choose a later start date.",
    'calendar',
  );
}

/**
 * Seeds a stage from earlier standings and starts it. If a correction changes those standings, it is seeded
 * again, but only while it has begun no match and no organizer has touched it.
 */
export function fill(stage: Stage, playerIds: readonly string[], now: number): StageEvent[] {
  if (playerIds.length < 2 || checkField(stage.setUp, playerIds.length)) return [];
  if (stage.status !== 'DRAFT' && (isUnderWay(stage) || activeIds(stage).join() === playerIds.join()))
    return [];
  const seeding = [eventOf(stage, 'StageCleared', {}), ...enter(stage, playerIds)];
  return [...seeding, ...openingDraw(after(stage, seeding, now))];
}

/** Sends a stage back to wait for its qualifiers, unless a match has begun or its entrants have been changed. */
export function hold(stage: Stage): StageEvent[] {
  if (stage.held || (stage.status !== 'DRAFT' && isCommitted(stage))) return [];
  const held = eventOf(stage, 'StageHeld', {});
  if (stage.status === 'DRAFT') return [held];
  const days = stage.delays.reduce((sum, delay) => sum + (delay.round === 1 ? delay.days : 0), 0);
  return [eventOf(stage, 'StageCleared', {}), ...postpone(stage, days, null), held];
}

export function postpone(draft: Stage, days: number, byAccountId: string | null): StageEvent[] {
  const { calendar } = draft.setUp;
  if (!calendar || days === 0) return [];
  const { startDate } = shiftCalendar(calendar, days);
  return [eventOf(draft, 'StagePostponed', { startDate, was: calendar.startDate, byAccountId })];
}

export function isUnderWay(stage: Stage): boolean {
  return isCommitted(stage) || stage.pausedUntil !== null || stage.delays.length > 0;
}

function isCommitted(stage: Stage): boolean {
  return (
    stage.status === 'FINISHED' ||
    stage.fixtures.some(({ span }) => span !== undefined) ||
    bySeed(stage).some(({ status, late }) => status !== 'ACTIVE' || late)
  );
}

function enter(stage: { id: string }, playerIds: readonly string[]): StageEvent[] {
  return playerIds.map((playerId) => eventOf(stage, 'EntrantAdded', { playerId }));
}

function checkEntrants(setUp: SetUp, playerIds: readonly string[]): Refused | null {
  if (setUp.qualification && playerIds.length > 0) {
    return refuse(
      'INVALID_SET_UP',
      'A stage is filled by hand or from earlier stages, not both.',
      'playerIds',
    );
  }
  if (new Set(playerIds).size < playerIds.length) {
    return refuse('DUPLICATE_PLAYER', 'A player is listed more than once.', 'playerIds');
  }
  return checkField(setUp, setUp.qualification?.count ?? playerIds.length);
}
