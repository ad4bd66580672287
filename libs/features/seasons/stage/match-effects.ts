import {
  findFixture,
  type Fixture,
  formatOf,
  openMatches,
  type Stage,
  type StageEvent,
} from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import { type Author, DAY, ok, type Result } from '@throwdown/kernel';
import { decideMatch, forfeitMatch, isStillIn, matchStream, seatIdsIn, voidMatch } from '@throwdown/matches';
import { isOver, type MatchAction } from '@throwdown/referee';
import type { Actor } from '@throwdown/runtime';

/** Who changed a stage, and the reason they gave for a replay. */
export interface Official {
  readonly caller: Actor;
  readonly reason?: string;
}

interface Scene extends Official {
  readonly unit: Unit;
  readonly stage: Stage;
}

/** The matches whose results may have changed. */
type Effect = Promise<Result<string[]>>;

/** Does to a stage's matches what its events call for. `stage` is the state after them. */
export async function carryIntoMatches(
  unit: Unit,
  stage: Stage,
  events: readonly StageEvent[],
  official: Official,
): Effect {
  const changed: string[] = [];
  for (const event of events) {
    const effect = await effectOf({ unit, stage, ...official }, event);
    if (!effect.ok) return effect;
    changed.push(...effect.value);
  }
  return ok(changed);
}

async function effectOf(scene: Scene, { type, data }: StageEvent): Effect {
  const { stage, reason } = scene;
  switch (type) {
    case 'StagePaused':
      return setClocks(scene, (author) => ({ type: 'Pause', until: Date.parse(data.until), author }));
    case 'StageResumed':
      return setClocks(scene, (author) => ({ type: 'Resume', author }));
    case 'StageExtended':
      return setClocks(scene, (author) => ({
        type: 'Extend',
        to: { seconds: (data.days * DAY) / 1000 },
        from: null,
        author,
      }));
    case 'FixtureMoved':
      for (const open of openMatches(stage)) {
        if (open.fixture.id === data.fixtureId) await stretchWindow(scene, open.fixture, open.matchId);
      }
      return ok([]);
    case 'EntrantWithdrew':
    case 'EntrantSubstituted':
      return forfeitAll(scene, data.playerId);
    case 'FixtureCancelled':
      return voidAll(scene, findFixture(stage, data.fixtureId)?.matchIds, 'The stage was ended early.');
    case 'FixtureReset':
      return voidAll(
        scene,
        findFixture(stage, data.fixtureId)?.discardedIds,
        reason ?? 'A substitute came in.',
      );
    default:
      return ok([]);
  }
}

/** It is done to the whole stage alike, so an organizer's own match is no exception. */
function authorOf({ caller }: Scene): Author {
  return { accountId: caller.accountId, reasonId: null, ownMatch: false };
}

/** A match that has no clock refuses, and is left as it is. */
async function setClocks(scene: Scene, actionOf: (author: Author) => MatchAction): Effect {
  for (const { fixture, matchId } of openMatches(scene.stage)) {
    await decideMatch(scene.unit, matchId, actionOf(authorOf(scene)));
    await stretchWindow(scene, fixture, matchId);
  }
  return ok([]);
}

/** A match that still waits for its players waits as long as its fixture says. */
async function stretchWindow(scene: Scene, { span }: Fixture, matchId: string): Promise<void> {
  if (span?.closesAt == null) return;
  const { opensAt, closesAt } = span;
  await decideMatch(scene.unit, matchId, { type: 'MoveWindow', opensAt, closesAt, author: authorOf(scene) });
}

async function forfeitAll({ unit, stage, caller }: Scene, playerId: string): Effect {
  const forThemselves = caller.playerId === playerId;
  const changed: string[] = [];
  for (const { matchId, fixture } of openMatches(stage)) {
    if (!formatOf(stage).leaverForfeits(stage, fixture, playerId)) continue;
    const match = await unit.load(matchStream, matchId);
    const playerIds = match ? await seatIdsIn(unit, match, [playerId]) : [];
    if (!match || !playerIds.every((id) => isStillIn(match, id))) continue;
    const forfeited = forThemselves
      ? await decideMatch(unit, matchId, { type: 'Forfeit', playerIds, author: null })
      : await forfeitMatch(unit, caller, { matchId, playerIds });
    if (!forfeited.ok) return forfeited;
    changed.push(matchId);
  }
  return ok(changed);
}

/** Only a replay, for which an organizer gave a reason, takes back a match that has finished. */
async function voidAll(scene: Scene, matchIds: readonly string[] = [], reason: string): Effect {
  const { unit, caller } = scene;
  const changed: string[] = [];
  for (const matchId of matchIds) {
    const match = await unit.load(matchStream, matchId);
    if (!match || match.voided || (isOver(match) && scene.reason === undefined)) continue;
    const voided = await voidMatch(unit, caller, { matchId, reason });
    if (!voided.ok) return voided;
    changed.push(matchId);
  }
  return ok(changed);
}
