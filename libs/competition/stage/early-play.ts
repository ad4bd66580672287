import { ok, refuse, type Result } from '@throwdown/kernel';
import { barToTime } from '@throwdown/referee';
import { fixtureSpan } from '../calendar/schedule';
import type { Decision } from './draft-decisions';
import { eventOf, toInstant } from './events';
import { playersOf, verdictOf } from './fixture';
import { isWindowed } from './set-up-rules';
import { isDrawn } from './sources';
import { type Fixture, isPaused, personOf, type Stage } from './stage';

const MAX_PROPOSALS = 50;

export type EarlyAction = { readonly playerId: string } & (
  { readonly type: 'ProposeTime' | 'AcceptTime'; readonly at: number } | { readonly type: 'DeclineTime' }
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
      ? refuse('FIXTURE_STARTED', 'This fixture has opened. Agree a time in its match.')
      : refuse(
          'NOT_EARLY',
          'Only a fixture with two players and a window ahead, in a stage that is running, can be played early.',
        );
  }
  const { proposal, proposals = 0 } = fixture;
  const who = { fixtureId: fixture.id, playerId: side.value };
  if (action.type === 'DeclineTime') return ok(proposal ? [eventOf(stage, 'FixtureTimeDeclined', who)] : []);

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
