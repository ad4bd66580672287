import { List, Map, OrderedMap, Set } from 'immutable';
import { daysBetween, daysLater } from '../calendar/rounds';
import { formatOf } from '../formats/formats';
import type { Particulars, StageEvent } from './events';
import { openMatches, verdictOf } from './fixture';
import { BACK, merge, nextSeed, seat, substitute, unseat, withEntrant } from './evolve-entrants';
import { withPending } from './pending';
import { type Entrant, type Fixture, parseFixtureId, type Span, type Stage } from './stage';

const EMPTY_DRAFT = {
  status: 'DRAFT',
  startedAt: null,
  pausedUntil: null,
  cutShort: false,
  held: false,
  settledTies: [],
  awaitedIds: Set(),
  rollCalled: false,
  entrants: OrderedMap(),
  roundCount: 0,
  rounds: List(),
  delays: [],
  fixtures: List(),
  pending: Set(),
  results: Map(),
} satisfies Partial<Stage>;

const NOTHING_ASKED = { proposal: undefined, timeRequest: undefined } satisfies Partial<Fixture>;

/** A stage is null before it is created and after it is deleted. */
export function evolve(stage: Stage | null, event: StageEvent, at: number): Stage | null {
  if (event.type !== 'StageCreated') {
    const next = stage && evolveStage(stage, event, at);
    return next && withPending(next, event);
  }
  const { stageId: id, seasonId, setUp } = event.data;
  return { ...EMPTY_DRAFT, id, seasonId, setUp, postponedDays: 0 };
}

function evolveStage(
  stage: Stage,
  event: Exclude<StageEvent, { type: 'StageCreated' }>,
  at: number,
): Stage | null {
  const { type, data } = event;
  const entrant = (playerId: string, change: Partial<Entrant>): Stage => withEntrant(stage, playerId, change);
  const fixture = (id: string, change: Change): Stage => withFixture(stage, id, at, change);
  const [{ setUp }, lastRound] = [stage, stage.rounds.size];

  switch (type) {
    case 'StageConfigured': {
      const sameDay = data.setUp.calendar?.startDate === setUp.calendar?.startDate;
      return { ...stage, setUp: data.setUp, held: false, postponedDays: sameDay ? stage.postponedDays : 0 };
    }
    case 'StageHeld':
      return { ...stage, held: true };
    case 'StagePostponed':
      return {
        ...stage,
        setUp: { ...setUp, calendar: setUp.calendar && { ...setUp.calendar, startDate: data.startDate } },
        postponedDays: stage.postponedDays + daysBetween(data.was, data.startDate),
      };
    case 'StageRoundsSet':
      return { ...stage, roundCount: data.rounds };
    case 'StageTablesSet':
      return { ...stage, setUp: { ...setUp, tableCount: data.tableCount ?? undefined } };
    case 'StageCleared':
    case 'StageDrawUndone':
      return { ...stage, ...EMPTY_DRAFT };
    case 'StageDeleted':
      return null;
    case 'StageStarted':
      return { ...stage, status: 'RUNNING', startedAt: at, roundCount: data.rounds };
    case 'StageRoundOpened':
      return { ...stage, rounds: stage.rounds.push({ ...spanOf(data), rematches: data.rematches }) };
    case 'StageRoundPutOff':
      return { ...stage, delays: [...stage.delays, { round: data.round, days: data.days, at }] };
    case 'StagePaused':
      return { ...putBack(stage, data.days, at), pausedUntil: Date.parse(data.until) };
    case 'StageResumed':
      return { ...stage, pausedUntil: null };
    case 'StageExtended':
      return putBack(stage, data.days, at);
    case 'StageCutShort':
      return { ...stage, roundCount: lastRound, pausedUntil: null, cutShort: true };
    case 'StageFinished':
      return { ...stage, status: 'FINISHED', roundCount: lastRound };
    case 'StageReopened':
      return { ...stage, status: 'RUNNING' };

    case 'EntrantAdded':
      return seat(stage, { playerId: data.playerId, seed: nextSeed(stage), enteredAt: at });
    case 'EntrantRemoved':
      return unseat(stage, data.playerId);
    case 'EntrantWithdrew':
      return entrant(data.playerId, {
        status: 'WITHDRAWN',
        lastRound,
        leftAt: at,
        interruptedIds: openMatches(stage).map(({ matchId }) => matchId),
        ...(data.struckOut && { struckOutAt: at }),
      });
    case 'EntrantReinstated':
      return { ...entrant(data.playerId, BACK), rollCalled: false };
    case 'EntrantsAwaited':
      return { ...stage, awaitedIds: Set(data.playerIds), rollCalled: true };
    case 'UnjoinedRuleSet': {
      const play = { ...setUp.play, unjoined: data.rule };
      return { ...stage, setUp: { ...setUp, play }, awaitedIds: Set(), rollCalled: false };
    }
    case 'TieSettled':
      return { ...stage, settledTies: [...stage.settledTies, data.playerIds] };
    case 'PairingsSwapped':
      return stage;
    case 'EntrantWentOnLeave':
      return entrant(data.playerId, { status: 'AWAY' });
    case 'EntrantReturned':
      return entrant(data.playerId, { status: 'ACTIVE' });
    case 'EntrantSubstituted':
      return substitute(stage, data.playerId, data.substituteId, at);
    case 'EntrantMerged':
      return merge(stage, data.duplicateId, data.playerId);

    case 'FixtureScheduled': {
      const sources = data.sources ?? formatOf(stage).impliedSources?.(stage) ?? [];
      const { sides, playerIds, section, bestOf, target } = data;
      return schedule(stage, data, {
        sides,
        sources,
        playerIds,
        section,
        bestOf,
        target,
        bye: false,
        changedAt: at,
      });
    }
    case 'ByeGiven':
      return schedule(stage, data, { sides: [data.playerId, null], sources: [], bye: true, changedAt: at });
    case 'ByeFilled':
      return fixture(data.fixtureId, ({ sides }) => ({ sides: [sides[0], data.playerId], bye: false }));
    case 'FixturePaired':
      return fixture(data.fixtureId, () => ({
        sides: data.sides,
        playerIds: data.playerIds,
        award: undefined,
        ...NOTHING_ASKED,
      }));
    case 'FixtureDisplaced':
      return {
        ...fixture(data.fixtureId, () => ({ round: data.round, slot: data.slot })),
        roundCount: Math.max(stage.roundCount, data.round),
      };
    case 'FixtureTimeProposed':
      return fixture(data.fixtureId, ({ proposals = 0 }) => ({
        proposal: { playerId: data.playerId, at: Date.parse(data.at) },
        proposals: proposals + 1,
      }));
    case 'FixtureTimeDeclined':
      return fixture(data.fixtureId, () => ({ proposal: undefined }));
    case 'FixtureMoreTimeRequested':
      return fixture(data.fixtureId, ({ timeRequests = 0 }) => ({
        timeRequest: { playerId: data.playerId, days: data.days },
        timeRequests: timeRequests + 1,
      }));
    case 'FixtureMoreTimeAnswered':
      return fixture(data.fixtureId, () => ({ timeRequest: undefined }));
    case 'FixtureEndMoved':
      return fixture(data.fixtureId, ({ span }) => ({
        span: span && { ...span, closesAt: Date.parse(data.closesAt) },
        moved: true,
      }));
    case 'FixtureBroughtForward':
    case 'FixtureMoved':
      return fixture(data.fixtureId, () => ({ span: spanOf(data), moved: true, timeRequest: undefined }));
    case 'FixtureStarted':
      return fixture(data.fixtureId, ({ matchIds }) => ({
        span: spanOf(data),
        matchIds: [...matchIds, data.matchId],
        table: data.table,
        ...NOTHING_ASKED,
      }));
    case 'FixtureResultNoted':
      return {
        ...stage,
        results: data.result
          ? stage.results.set(data.matchId, data.result)
          : stage.results.delete(data.matchId),
      };
    case 'FixtureAwarded':
      return fixture(data.fixtureId, () => ({ award: { winnerId: data.winnerId, at } }));
    case 'FixtureCancelled':
      return fixture(data.fixtureId, () => ({ cancelled: true, award: undefined }));
    case 'FixtureReset':
      return fixture(data.fixtureId, ({ matchIds, discardedIds }) => ({
        matchIds: [],
        discardedIds: [...discardedIds, ...matchIds],
        keptAgainst: undefined,
        table: undefined,
      }));
    case 'FixtureRestored':
      return fixture(data.fixtureId, ({ matchIds, discardedIds, span, moved }) => ({
        span: moved ? span : undefined,
        cancelled: undefined,
        award: undefined,
        matchIds: matchIds.filter((id) => id !== data.matchId),
        discardedIds: data.matchId === null ? discardedIds : [...discardedIds, data.matchId],
      }));
    case 'FixtureKept':
      return fixture(data.fixtureId, () => ({ keptAgainst: data.playerIds ?? data.sides }));
  }
}

type Change = (fixture: Fixture) => Partial<Fixture>;

function withFixture(stage: Stage, id: string, at: number, change: Change): Stage {
  const fixtures = stage.fixtures.update(
    parseFixtureId(id).index,
    (old) => old && { ...old, ...change(old), revision: old.revision + 1, changedAt: at },
  );
  return { ...stage, fixtures };
}

function schedule(
  stage: Stage,
  { fixtureId: id, round, slot }: { fixtureId: string; round: number; slot: number },
  details: Pick<Fixture, 'sides' | 'sources' | 'bye' | 'changedAt'> & Particulars,
): Stage {
  const linked = details.sources.reduce(
    (all, { fixtureId }) =>
      all.update(parseFixtureId(fixtureId).index, (old) => old && { ...old, nextIds: [...old.nextIds, id] }),
    stage.fixtures,
  );
  const fixtures = linked.push({
    id,
    round,
    slot,
    needsWinner: formatOf(stage).needsWinner,
    nextIds: [],
    matchIds: [],
    discardedIds: [],
    revision: 0,
    ...details,
  });
  return { ...stage, fixtures, roundCount: Math.max(stage.roundCount, round) };
}

function spanOf({ opensAt, closesAt }: { opensAt: string; closesAt: string | null }): Span {
  return { opensAt: Date.parse(opensAt), closesAt: closesAt === null ? null : Date.parse(closesAt) };
}

/** Whatever is still ahead, a window's end or a round's opening, happens some days later. */
function putBack(stage: Stage, days: number, at: number): Stage {
  const { calendar } = stage.setUp;
  if (!calendar) return stage;
  const later = (time: number): number => (time > at ? daysLater(time, days, calendar.timeZone) : time);
  const shift = ({ opensAt, closesAt }: Span): Span => ({
    opensAt: later(opensAt),
    closesAt: closesAt && later(closesAt),
  });
  return {
    ...stage,
    delays: [...stage.delays, { round: stage.rounds.size + 1, days, at }],
    rounds: stage.rounds.map((round) => ({ ...round, ...shift(round) })),
    fixtures: stage.fixtures.map((each) =>
      each.span && !verdictOf(stage, each).settled ? { ...each, span: shift(each.span) } : each,
    ),
  };
}
