import {
  endOf,
  type Fixture,
  fixtureName,
  formatOf,
  laterFixtures,
  NO_SUCH_STAGE,
  otherDivisionsOf,
  playersIn,
  sameSides,
  type Stage,
  stages,
  verdictOf,
} from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { findPlayers } from '@throwdown/leagues';
import { command } from '@throwdown/runtime';
import { isClosed, ofStage } from '../finders';
import { SEASON_CLOSED } from '../season/season';
import { changedRows, rowsOf } from '../stage/forecast';
import { changeEntrants, type EntrantAction } from '../stage/intervene';
import { loadSeasonStages, loadStage, readTables } from '../stage/run-stage';
import { findSeasonStages } from '../stage/stage-queries';

const FIXTURES_SHOWN = 100;
const ACTIONS = { ADD: 'Add', WITHDRAW: 'Withdraw', REINSTATE: 'Reinstate' } as const;

interface Preview {
  readonly warnings: readonly string[];
  readonly roundsBefore: number;
  readonly roundsAfter: number;
  readonly endsAt: number | null;
  readonly standings: readonly Of<'StandingChange'>[];
  readonly fixtures: readonly Of<'FixturePlan'>[];
  readonly fixtureCount: number;
}

export const NO_CHANGE: Preview = {
  warnings: [],
  roundsBefore: 0,
  roundsAfter: 0,
  endsAt: null,
  standings: [],
  fixtures: [],
  fixtureCount: 0,
};

function actionOf({ change, playerId, substituteId }: Schema.EntrantPreviewInput): Result<EntrantAction> {
  if (change !== 'SUBSTITUTE') return ok({ type: ACTIONS[change], playerId });
  return substituteId == null
    ? refuse('NO_SUBSTITUTE', 'Say who comes in.', 'substituteId')
    : ok({ type: 'Substitute', playerId, substituteId });
}

export const PreviewEntrantChange = command(
  'ORGANIZER',
  ofStage,
  ({ log }, input: Schema.EntrantPreviewInput, caller) =>
    log.trial(caller.leagueId, caller, async (unit): Promise<Result<Preview>> => {
      const { stageId } = input;
      const [was, action] = [await unit.load(stages, stageId), actionOf(input)];
      if (!was) return NO_SUCH_STAGE;
      if (!action.ok) return action;
      if (await isClosed(unit, was.seasonId)) return SEASON_CLOSED;
      const siblings = await loadSeasonStages(unit, was.seasonId);
      const [before] = await readTables(unit, [stageId]);
      const changed = await changeEntrants(unit, stageId, action.value, caller);
      if (!changed.ok) return changed;

      const [[after], is] = [await readTables(unit, [stageId]), await loadStage(unit, stageId)];
      const fixtures = changedFixtures(was, is);
      return ok({
        warnings: await warningsOf(unit, action.value, was, is, siblings),
        roundsBefore: before?.stage.roundCount ?? 0,
        roundsAfter: after?.stage.roundCount ?? 0,
        endsAt: after ? endOf(after.stage) : null,
        standings: changedRows(rowsOf(before), rowsOf(after)),
        fixtures: fixtures.slice(0, FIXTURES_SHOWN),
        fixtureCount: fixtures.length,
      });
    }),
);

function changedFixtures(was: Stage, is: Stage): Of<'FixturePlan'>[] {
  const plans = [...is.fixtures].flatMap((fixture, index) => {
    const earlier = was.fixtures.get(index);
    const old = earlier?.bye ? undefined : earlier;
    const [statusBefore, statusAfter] = [old && verdictOf(was, old).status, verdictOf(is, fixture).status];
    const voidsMatch = fixture.discardedIds.length > (old?.discardedIds.length ?? 0);
    const same =
      old?.round === fixture.round &&
      statusBefore === statusAfter &&
      sameSides(playersIn(old), playersIn(fixture));
    if (fixture.bye || (same && !voidsMatch)) return [];
    return {
      playerIds: playersIn(fixture),
      roundBefore: old?.round,
      roundAfter: fixture.round,
      statusBefore,
      statusAfter,
      voidsMatch,
    };
  });
  return plans.sort((a, b) => a.roundAfter - b.roundAfter);
}

/** `siblings` are the season's stages before the change. */
async function warningsOf(
  unit: Unit,
  action: EntrantAction,
  was: Stage,
  is: Stage,
  siblings: readonly Stage[],
): Promise<string[]> {
  const rows = await findSeasonStages(unit, [was.seasonId]);
  const nameOf = ({ id }: Stage): string => rows.find((row) => row.id === id)?.name ?? '';
  const playerId = action.type === 'Substitute' ? action.substituteId : action.playerId;
  const who = (await findPlayers(unit, [playerId]))[0]?.name;

  const others = action.type === 'Withdraw' ? [] : otherDivisionsOf(playerId, was, siblings);
  const warnings = others.map(
    (other) =>
      `${who} also plays in ${nameOf(other)}, and will have fixtures and overall points in both. The next season keeps them in the one that they were in first.`,
  );
  if (action.type === 'Reinstate') warnings.push(...whatStands(was, is, playerId));
  for (const old of siblings.filter(({ setUp }) => setUp.qualification?.stageIds.includes(was.id))) {
    const later = await loadStage(unit, old.id);
    const days = later.postponedDays - old.postponedDays;
    if (days > 0) warnings.push(`${nameOf(old)} is put back by ${days} ${days === 1 ? 'day' : 'days'}.`);
    if (old.status === 'DRAFT' && later.status !== 'DRAFT')
      warnings.push(`This ends the stage, and ${nameOf(old)} is drawn.`);
    if (old.status === 'DRAFT' || is.status === 'FINISHED') continue;
    warnings.push(
      later.status === 'DRAFT'
        ? `The draw of ${nameOf(old)} is taken back, until this stage has finished again.`
        : `${nameOf(old)} has begun, and keeps its players. Your desk will say if others qualify.`,
    );
  }
  return warnings;
}

/** What a reinstatement cannot give back. */
function whatStands(was: Stage, is: Stage, playerId: string): string[] {
  const { interruptedIds = [] } = was.entrants.get(playerId) ?? {};
  const isForAll = (fixture: Fixture): boolean => formatOf(is).sidesOf(fixture).length === 0;
  const games = is.fixtures.filter(
    (each) =>
      isForAll(each) &&
      formatOf(is).isFor(is, each, playerId) &&
      each.matchIds.some((id) => interruptedIds.includes(id)),
  );
  const reopened = is.fixtures.filter((each, index) => {
    const old = was.fixtures.get(index);
    return old !== undefined && verdictOf(was, old).settled && !verdictOf(is, each).settled;
  });
  const played = reopened
    .flatMap((each) => laterFixtures(is, each))
    .filter((each) => verdictOf(is, each).status === 'PLAYED');
  return [
    ...games.map((game) => `They stay out of ${fixtureName(is, game)}, which went on without them.`),
    ...played
      .map((each) => fixtureName(is, each))
      .toSet()
      .map(
        (name) =>
          `A later match (${name}) has been played. If they come through, your desk will ask whether to keep it.`,
      ),
  ];
}
