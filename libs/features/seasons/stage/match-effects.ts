import {
  findFixture,
  type Fixture,
  formatOf,
  openMatches,
  type Stage,
  type StageEvent,
} from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import { type Author, DAY, ok, refuse, type Result } from '@throwdown/kernel';
import { decideMatch, forfeitMatch, isStillIn, matchStream, seatIdsIn, voidMatch } from '@throwdown/matches';
import { isOver, type Match, type MatchAction, pendingMeeting } from '@throwdown/referee';
import type { Actor } from '@throwdown/runtime';
import { followMatch } from '../meeting/more-time';

/** Who changed a stage, and the reason they gave for a replay. */
export interface Official {
  readonly caller: Actor;
  readonly reason?: string;
}

interface Scene extends Official {
  readonly unit: Unit;
  readonly stage: Stage;
  /** The reason for any match that is voided. */
  readonly why: string;
}

/** By the first event of a decision. */
const CAUSES: Partial<Record<StageEvent['type'], string>> = {
  StageCutShort: 'The stage was ended early.',
  EntrantSubstituted: 'A substitute came in.',
  EntrantReinstated: 'A withdrawal was undone.',
  PairingsSwapped: 'The pairings were swapped.',
};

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
  const why = official.reason ?? CAUSES[events[0]?.type ?? 'FixtureReset'] ?? '';
  for (const event of events) {
    const effect = await effectOf({ unit, stage, why, ...official }, event);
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
      // A window is given days on the calendar, which are not always of 24 hours.
      return setClocks(scene, (author, match) =>
        pendingMeeting(match)
          ? null
          : { type: 'Extend', to: { seconds: (data.days * DAY) / 1000 }, from: null, author },
      );
    case 'FixtureMoved':
      return moveMatch(scene, data.fixtureId);
    case 'EntrantWithdrew':
    case 'EntrantSubstituted':
      return forfeitAll(scene, data.playerId);
    case 'PairingsSwapped':
      return checkUnplayed(
        scene,
        data.pairings.flatMap(({ fixtureId }) => findFixture(stage, fixtureId)?.discardedIds ?? []),
      );
    case 'FixtureCancelled':
      return voidAll(scene, findFixture(stage, data.fixtureId)?.matchIds, false);
    case 'FixtureReset':
      return voidAll(scene, findFixture(stage, data.fixtureId)?.discardedIds, reason !== undefined);
    case 'FixtureRestored':
      return voidAll(scene, data.matchId === null ? [] : [data.matchId], true);
    default:
      return ok([]);
  }
}

/** It is done to the whole stage alike, so an organizer's own match is no exception. */
function authorOf({ caller }: Scene): Author {
  return { accountId: caller.accountId, reasonId: null, ownMatch: false };
}

/** A match that has no clock refuses, and is left as it is. */
async function setClocks(
  scene: Scene,
  actionOf: (author: Author, match: Match) => MatchAction | null,
): Effect {
  const { unit } = scene;
  for (const { fixture, matchId } of openMatches(scene.stage)) {
    const match = await unit.load(matchStream, matchId);
    const action = match && actionOf(authorOf(scene), match);
    if (action) await decideMatch(unit, matchId, action);
    await stretchWindow(scene, fixture, matchId);
  }
  return ok([]);
}

/** Only a match that waits for its players, or has no clock, can be held to a later opening. */
async function moveMatch(scene: Scene, fixtureId: string): Effect {
  for (const { fixture, matchId } of openMatches(scene.stage)) {
    const match = fixture.id === fixtureId ? await scene.unit.load(matchStream, matchId) : null;
    if (!match) continue;
    if ((fixture.span?.opensAt ?? 0) > scene.unit.now && match.deadline !== null && !pendingMeeting(match)) {
      const message = 'Its clock is running, so it cannot open later. Pause its match instead.';
      return refuse('FIXTURE_STARTED', message, 'opensAt');
    }
    await stretchWindow(scene, fixture, matchId);
  }
  return ok([]);
}

async function checkUnplayed({ unit }: Scene, matchIds: readonly string[]): Effect {
  for (const matchId of matchIds) {
    const match = await unit.load(matchStream, matchId);
    if (match && !match.voided && match.rounds.size + match.sealed.size > 0)
      return refuse('FIXTURE_STARTED', 'A throw has been made in one of the two matches.');
  }
  return ok([]);
}

/** A match that still waits for its players waits as long as its fixture says. If it has longer, the fixture says so. */
async function stretchWindow(scene: Scene, { span }: Fixture, matchId: string): Promise<void> {
  if (span?.closesAt == null) return;
  const { opensAt, closesAt } = span;
  await decideMatch(scene.unit, matchId, { type: 'MoveWindow', opensAt, closesAt, author: authorOf(scene) });
  await followMatch(scene.unit, matchId);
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

/** Only a replay or a reinstatement takes back a match that has finished. */
async function voidAll(scene: Scene, matchIds: readonly string[] = [], evenIfOver: boolean): Effect {
  const { unit, caller, why: reason } = scene;
  const changed: string[] = [];
  for (const matchId of matchIds) {
    const match = await unit.load(matchStream, matchId);
    if (!match || match.voided || (isOver(match) && !evenIfOver)) continue;
    const voided = await voidMatch(unit, caller, { matchId, reason });
    if (!voided.ok) return voided;
    changed.push(matchId);
  }
  return ok(changed);
}
