import { ok, refuse, type Result } from '@throwdown/kernel';
import { barToAsking, barToTime, mayAskForTime } from '@throwdown/referee';
import { daysLater } from '../../calendar/rounds';
import { fixtureSpan } from '../../calendar/schedule';
import type { Decision } from './draft-decisions';
import { eventOf, toInstant } from '../events';
import { playersOf, verdictOf } from '../fixture';
import { type Act, move } from './running-decisions';
import { isWindowed } from '../set-up-rules';
import { isDrawn } from '../sources';
import { type Fixture, isPaused, personOf, type Stage } from '../stage';

const MAX_PROPOSALS = 50;

export type EarlyAction = { readonly playerId: string } & (
  | { readonly type: 'ProposeTime' | 'AcceptTime'; readonly at: number }
  | { readonly type: 'DeclineTime' }
  | { readonly type: 'AskForTime'; readonly days: number }
);

/** The end of a fixture's window, if that has yet to open and its two players may agree to open it now. */
function earlyWindowEnd(stage: Stage, fixture: Fixture, now: number): number | null {
  if (fixture.matchIds.length > 0 || stage.status !== 'RUNNING' || isPaused(stage, now)) return null;
  if (playersOf(fixture.sides).length < 2 || !isWindowed(stage.setUp)) return null;
  if (verdictOf(stage, fixture).status !== 'SCHEDULED' || !isDrawn(stage, fixture)) return null;
  const span = fixtureSpan(stage, fixture);
  return span && span.opensAt > now ? span.closesAt : null;
}

export function mayPlayEarly(stage: Stage, fixture: Fixture, now: number): boolean {
  return earlyWindowEnd(stage, fixture, now) !== null;
}

/** The proposal that can still be accepted. */
export function earlyProposal(stage: Stage, fixture: Fixture, now: number): Fixture['proposal'] {
  const { proposal } = fixture;
  const closesAt = proposal ? earlyWindowEnd(stage, fixture, now) : null;
  return proposal && closesAt !== null && !barToTime(proposal.at, closesAt, now) ? proposal : undefined;
}

function requestsOf({ timeRequest, timeRequests = 0 }: Fixture): {
  timeRequest: object | null;
  timeRequests: number;
} {
  return { timeRequest: timeRequest ?? null, timeRequests };
}

export function mayAskEarly(stage: Stage, fixture: Fixture, now: number): boolean {
  return mayPlayEarly(stage, fixture, now) && mayAskForTime(requestsOf(fixture));
}

/** The request for more time that waits for an organizer, with the end that it would give the window. */
export function earlyRequest(
  stage: Stage,
  fixture: Fixture,
): { playerId: string; days: number; opensAt: number; until: number } | null {
  const [{ timeRequest }, { calendar }] = [fixture, stage.setUp];
  const span = timeRequest && !verdictOf(stage, fixture).settled ? fixtureSpan(stage, fixture) : undefined;
  if (!timeRequest || !calendar || !span?.closesAt) return null;
  return {
    ...timeRequest,
    opensAt: span.opensAt,
    until: daysLater(span.closesAt, timeRequest.days, calendar.timeZone),
  };
}

export function answerEarly(stage: Stage, fixture: Fixture, granted: boolean, act: Act): Decision {
  const request = earlyRequest(stage, fixture);
  if (!request) return refuse('NOT_ASKED', 'No request for more time is waiting for this fixture.');
  const { playerId, days, opensAt, until } = request;
  const { byAccountId } = act;
  const answer = eventOf(stage, 'FixtureMoreTimeAnswered', {
    fixtureId: fixture.id,
    playerId,
    days,
    granted,
    byAccountId,
  });
  const moved = granted ? move(stage, fixture, opensAt, until, act) : ok([]);
  return moved.ok ? ok([answer, ...moved.value]) : moved;
}

/** The id under which a player has a side of a fixture. */
function sideOf(stage: Stage, { sides }: Fixture, playerId: string): Result<string> {
  const side = playersOf(sides).find((id) => personOf(stage, id) === playerId);
  return side ? ok(side) : refuse('NOT_IN_MATCH', 'You are not playing in this fixture.', 'fixtureId');
}

export function arrangeEarly(stage: Stage, fixture: Fixture, action: EarlyAction, now: number): Decision {
  const side = sideOf(stage, fixture, action.playerId);
  if (!side.ok) return side;
  const closesAt = earlyWindowEnd(stage, fixture, now);
  if (closesAt === null) {
    return fixture.matchIds.length > 0
      ? refuse('FIXTURE_STARTED', 'This fixture has opened. Arrange it in its match.')
      : refuse(
          'NOT_EARLY',
          'Only a fixture with two players and a window ahead, in a stage that is running, can be arranged before it opens.',
        );
  }
  const { proposal, proposals = 0 } = fixture;
  const who = { fixtureId: fixture.id, playerId: side.value };
  if (action.type === 'DeclineTime') return ok(proposal ? [eventOf(stage, 'FixtureTimeDeclined', who)] : []);

  if (action.type === 'AskForTime') {
    if (fixture.timeRequest?.days === action.days) return ok([]);
    const asked = eventOf(stage, 'FixtureMoreTimeRequested', { ...who, days: action.days });
    return barToAsking(requestsOf(fixture), action.days) ?? ok([asked]);
  }

  const bar = barToTime(action.at, closesAt, now);
  if (bar) return bar;
  if (proposal?.at === action.at && proposal.playerId !== side.value) {
    const times = { opensAt: toInstant(now), closesAt: toInstant(closesAt) };
    return ok([eventOf(stage, 'FixtureBroughtForward', { ...who, ...times })]);
  }
  if (action.type === 'AcceptTime')
    return refuse('NOT_PROPOSED', 'Your opponent is not proposing that time.', 'at');
  if (proposal?.at === action.at) return ok([]);
  if (proposals >= MAX_PROPOSALS)
    return refuse('LIMIT_REACHED', `${MAX_PROPOSALS} times can be proposed before a fixture opens.`);
  return ok([eventOf(stage, 'FixtureTimeProposed', { ...who, at: toInstant(action.at) })]);
}
