import { answering, type Caller, SYSTEM } from '@throwdown/access';
import { parseFixtureId, stages } from '@throwdown/competition';
import { type AlarmKind, type Reactor, Turns } from '@throwdown/consumers';
import { type MatchEvent, ok, type Result, unwrap } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import { matchStream } from '@throwdown/matches';
import { command, inLeague, type Platform } from '@throwdown/runtime';
import { callRoll } from '../changes/unjoined';
import { isClosed } from '../finders';
import { fixtureIdOf } from './origin';
import { act, loadStage, noteResults, runStage, STAGE_ALARM } from './run-stage';
import { findLeagueStages, PlayerStages } from './stage-queries';

interface Turn {
  readonly leagueId: string;
  readonly stageId: string;
  /** Matches whose results may have changed. */
  readonly matchIds: readonly string[];
}

/** A closed season still takes note of corrections, but nothing in it is played again. */
export const RunStage = command('SITE', inLeague, (platform, { leagueId, stageId, matchIds }: Turn, caller) =>
  platform.log.append(leagueId, caller, async (unit) => {
    const stage = await unit.load(stages, stageId);
    if (!stage) return ok({ more: false });
    await noteResults(unit, stageId, matchIds);
    await callRoll(platform, unit, stageId);
    return ok({ more: !(await isClosed(unit, stage.seasonId)) && (await runStage(unit, stageId)) });
  }),
);

/** Units that arrive together share a transaction, so a league's stages take turns to keep each one short. */
const turns = new Turns();

async function runToRest(platform: Platform, turn: Turn, caller: Caller): Promise<void> {
  for (let { matchIds } = turn, more = true; more; matchIds = []) {
    const run = (): Promise<Result<{ more: boolean }>> =>
      platform.command(RunStage, { ...turn, matchIds }, caller);
    ({ more } = unwrap(await turns.take(turn.leagueId, run)));
  }
}

export const stageAlarm: AlarmKind<Platform> = {
  name: STAGE_ALARM,
  ring: (platform, { leagueId, key }) =>
    runToRest(platform, { leagueId, stageId: key, matchIds: [] }, SYSTEM),
};

/** However a result came or changed, its stage reads it from the match, so a repeat or a late event does no harm. */
export const fixtureResults: Reactor<Platform, MatchEvent> = {
  name: 'fixture-results',
  handles: ['MatchEnded', 'ResultCorrected', 'RecordCorrected', 'MatchVoided'],

  async react(platform, events, leagueId) {
    const snapshots = await platform.log.load(matchStream, [
      ...new Set(events.map(({ streamId }) => streamId)),
    ]);
    const byStage = new Map<string, string[]>();
    for (const terms of snapshots.flatMap((snapshot) => snapshot?.state?.terms ?? [])) {
      const fixtureId = fixtureIdOf(terms);
      if (fixtureId === null) continue;
      const { stageId } = parseFixtureId(fixtureId);
      byStage.set(stageId, [...(byStage.get(stageId) ?? []), terms.matchId]);
    }
    await Promise.all(
      [...byStage].map(([stageId, matchIds]) => {
        const last = events.findLast(({ streamId }) => matchIds.includes(streamId));
        return runToRest(platform, { leagueId, stageId, matchIds }, answering(last, SYSTEM));
      }),
    );
  },
};

interface RosterChange {
  readonly leagueId: string;
  readonly playerId: string;
  /** The player they were merged into. Null if they were erased. */
  readonly intoId: string | null;
}

/**
 * A merge reaches every stage. An erasure reaches only drafts, because it must change no number.
 * @public Exported for `handlersIn`.
 */
export const FollowRoster = command(
  'SITE',
  inLeague,
  ({ log }, { leagueId, playerId, intoId }: RosterChange, caller) =>
    log.append(leagueId, caller, async (unit) => {
      for (const { id, seasonId } of await findLeagueStages(unit, [leagueId])) {
        const { status, entrants } = await loadStage(unit, id);
        if (!entrants.has(playerId)) continue;
        if (intoId !== null) {
          unwrap(await act(unit, id, { type: 'Merge', playerId, intoId }));
          if (!(await isClosed(unit, seasonId))) await runStage(unit, id);
        } else if (status === 'DRAFT') {
          unwrap(await act(unit, id, { type: 'Withdraw', playerId }));
        }
      }
      return ok({});
    }),
);

/** Whatever was held for a player opens as they join. */
async function welcome(platform: Platform, leagueId: string, id: string, caller: Caller): Promise<void> {
  const [views = []] = await platform.query(PlayerStages, [{ id, leagueId }]);
  for (const { id: stageId, state } of views) {
    if (state.awaitedIds.has(id)) await runToRest(platform, { leagueId, stageId, matchIds: [] }, caller);
  }
}

export const entrantRoster: Reactor<Platform, LeagueEvent> = {
  name: 'entrant-roster',
  handles: ['PlayersMerged', 'PlayerErased', 'PlayerClaimed'],

  async react(platform, events, leagueId) {
    for (const event of events) {
      const { type, data } = event;
      const follow = async (playerId: string, intoId: string | null): Promise<unknown> =>
        unwrap(
          await platform.command(FollowRoster, { leagueId, playerId, intoId }, answering(event, SYSTEM)),
        );
      if (type === 'PlayersMerged') await follow(data.duplicateId, data.playerId);
      else if (type === 'PlayerErased') await follow(data.playerId, null);
      else if (type === 'PlayerClaimed')
        await welcome(platform, leagueId, data.playerId, answering(event, SYSTEM));
    }
  },
};
