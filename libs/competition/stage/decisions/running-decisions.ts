import { DAY, ok, refuse, type Refused } from '@throwdown/kernel';
import { isDeepStrictEqual } from 'node:util';
import { daysUntil } from '../../calendar/rounds';
import { fixtureSpan, roundSpan, spanFrom } from '../../calendar/schedule';
import { formatOf } from '../../formats/formats';
import type { Decision } from './draft-decisions';
import { FINISHED } from './entrant-decisions';
import { eventOf, type MatchResult, type StageEvent, toInstant } from '../events';
import { playersOf, verdictOf } from '../fixture';
import { isInConflict, nextFixtures, rightfulSeats, rightfulSides, twinsOf } from '../sources';
import { type Fixture, isPaused, isStruckOut, type Stage } from '../stage';

const MAX_DAYS_AHEAD = 365;
const MAX_EXTENSION_DAYS = 30;

/** Who is acting, and when. */
export interface Act {
  readonly byAccountId: string | null;
  readonly now: number;
}

export function noteResult(
  stage: Stage,
  fixture: Fixture,
  matchId: string,
  given: MatchResult | null,
): StageEvent[] {
  const result = given && !fixture.playerIds ? withoutOrder(given) : given;
  if (!fixture.matchIds.includes(matchId) || isDeepStrictEqual(stage.results.get(matchId) ?? null, result))
    return [];
  return [eventOf(stage, 'FixtureResultNoted', { fixtureId: fixture.id, matchId, result })];
}

/** Only heats go by the order in which players went out, and in a series that could name 10,000. */
function withoutOrder({ kind, winnerId, scores, forfeit }: MatchResult): MatchResult {
  return { kind, winnerId, scores, forfeit };
}

export function pause(stage: Stage, until: number, { byAccountId, now }: Act): Decision {
  const refusal = checkRunning(stage) ?? checkAhead(until, now, 'until');
  if (refusal) return refusal;
  // A pause that is made longer puts the calendar back only by what it adds.
  const days = Math.max(0, Math.ceil((until - Math.max(now, stage.pausedUntil ?? now)) / DAY));
  return ok([eventOf(stage, 'StagePaused', { until: toInstant(until), days, byAccountId })]);
}

export function resume(stage: Stage, { byAccountId, now }: Act): Decision {
  if (!isPaused(stage, now)) return refuse('NOT_PAUSED', 'The stage is not paused.');
  return ok([eventOf(stage, 'StageResumed', { byAccountId })]);
}

export function extend(stage: Stage, days: number, { byAccountId }: Act): Decision {
  if (days < 1 || days > MAX_EXTENSION_DAYS) {
    return refuse('OUT_OF_RANGE', `An extension is from 1 to ${MAX_EXTENSION_DAYS} days.`, 'days');
  }
  if (!stage.setUp.calendar && !stage.setUp.play.timing)
    return refuse('NO_DEADLINE', 'This stage has no deadlines to extend.');
  return checkRunning(stage) ?? ok([eventOf(stage, 'StageExtended', { days, byAccountId })]);
}

export function cutShort(stage: Stage, { byAccountId }: Act): Decision {
  const cancelled = [...stage.fixtures]
    .filter((fixture) => !verdictOf(stage, fixture).settled)
    .map(({ id }) => eventOf(stage, 'FixtureCancelled', { fixtureId: id }));
  return checkRunning(stage) ?? ok([eventOf(stage, 'StageCutShort', { byAccountId }), ...cancelled]);
}

/** Whether the match of a fixture that is on can wait for a later opening is for the caller to check. */
export function move(stage: Stage, fixture: Fixture, start: number, end: number | null, act: Act): Decision {
  const { settled, status } = verdictOf(stage, fixture);
  if (settled) return refuse('FIXTURE_SETTLED', 'This fixture is settled, so it cannot be moved.');
  const closesAt = end ?? spanFrom(stage, start).closesAt;
  if (closesAt !== null && closesAt <= start) {
    return refuse('INVALID_TIME', 'The window must end after it opens.', 'closesAt');
  }
  const refusal = checkAhead(closesAt ?? start, act.now, end === null ? 'opensAt' : 'closesAt');
  if (refusal) return refusal;
  if (status === 'PLAYING' && (closesAt ?? 0) < (fixture.span?.closesAt ?? 1)) {
    return refuse(
      'FIXTURE_STARTED',
      'Its match has started, so its window can only be given a later end.',
      'closesAt',
    );
  }
  // No window is published as open for a time at which its match could not be played.
  const opened = Math.min(act.now, fixture.span?.opensAt ?? act.now);
  const opensAt = Math.max(start, status === 'PLAYING' ? opened : Math.max(act.now, stage.pausedUntil ?? 0));
  if (closesAt !== null && closesAt <= opensAt)
    return refuse('INVALID_TIME', 'The stage is paused for all of that time.', 'closesAt');
  const times = { opensAt: toInstant(opensAt), closesAt: toInstant(closesAt) };
  const span = fixtureSpan(stage, fixture);
  const before = span && { was: { opensAt: toInstant(span.opensAt), closesAt: toInstant(span.closesAt) } };
  return ok([
    eventOf(stage, 'FixtureMoved', {
      fixtureId: fixture.id,
      ...times,
      ...before,
      byAccountId: act.byAccountId,
    }),
    ...makeWay(stage, fixture, closesAt),
  ]);
}

/** The window of a fixture's match now ends at this time. */
export function followMatch(stage: Stage, fixture: Fixture, closesAt: number): StageEvent[] {
  if (fixture.span?.closesAt === closesAt) return [];
  const moved = eventOf(stage, 'FixtureEndMoved', { fixtureId: fixture.id, closesAt: toInstant(closesAt) });
  return [moved, ...makeWay(stage, fixture, closesAt)];
}

/** A round that needs a fixture's result is put back until that is due. */
function makeWay(stage: Stage, fixture: Fixture, closesAt: number | null): StageEvent[] {
  const { calendar } = stage.setUp;
  const round = fixture.round + 1;
  if (!calendar || closesAt === null || !formatOf(stage).needsResults) return [];
  const next = round > stage.rounds.size && round <= stage.roundCount ? roundSpan(stage, round) : undefined;
  const days = next ? daysUntil(next.opensAt, closesAt, calendar.timeZone) : 0;
  return days > 0 ? [eventOf(stage, 'StageRoundPutOff', { round, days })] : [];
}

export function replay(stage: Stage, fixture: Fixture, { byAccountId }: Act): Decision {
  if (fixture.matchIds.length === 0) return refuse('NOT_PLAYED', 'This fixture has no match to play again.');
  const struckOut = playersOf(fixture.sides).some((id) => isStruckOut(stage, id));
  if (fixture.cancelled || (fixture.award && !isInConflict(stage, fixture)) || struckOut) {
    return refuse('FIXTURE_SETTLED', 'This fixture was called off or awarded, so it cannot be played again.');
  }
  const again = new Set([fixture]);
  for (const each of again)
    for (const other of [...twinsOf(stage, each), ...nextFixtures(stage, each.id)]) again.add(other);
  const played = [...again].filter(({ matchIds }) => matchIds.length > 0);
  return ok(played.map(({ id }) => eventOf(stage, 'FixtureReset', { fixtureId: id, byAccountId })));
}

export function keep(stage: Stage, fixture: Fixture, { byAccountId }: Act): Decision {
  if (!isInConflict(stage, fixture))
    return refuse('NO_CONFLICT', 'No correction stands against this fixture.');
  return ok([
    eventOf(stage, 'FixtureKept', {
      fixtureId: fixture.id,
      sides: rightfulSides(stage, fixture),
      ...(fixture.playerIds && { playerIds: rightfulSeats(stage, fixture) }),
      byAccountId,
    }),
  ]);
}

export function checkRunning({ status }: Stage): Refused | null {
  if (status === 'DRAFT') return refuse('STAGE_NOT_STARTED', 'The stage has not started.');
  return status === 'FINISHED' ? FINISHED : null;
}

function checkAhead(at: number, now: number, field: string): Refused | null {
  if (at <= now) return refuse('INVALID_TIME', 'That time has already passed.', field);
  return at > now + MAX_DAYS_AHEAD * DAY
    ? refuse('INVALID_TIME', 'That is more than a year away.', field)
    : null;
}
