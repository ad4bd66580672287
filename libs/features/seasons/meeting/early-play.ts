import {
  type EarlyAction,
  findFixture,
  NO_SUCH_FIXTURE,
  parseFixtureId,
  personOf,
  playersOf,
  stages,
} from '@throwdown/competition';
import type { Schema } from '@throwdown/graphql';
import { ok, unwrap } from '@throwdown/kernel';
import { decideMatch, matchStream } from '@throwdown/matches';
import { command, type LeagueFinder, type WritingCommand } from '@throwdown/runtime';
import { onStage } from '../finders';
import { act, loadStage, openFixture, runStage } from '../stage/run-stage';
import { fixtureIdOf } from '../stage/origin';

type Ref = Schema.FixtureTimeDeclineInput;

export function earlyTopic(stageId: string, playerId: string): string {
  return `early/${stageId}:${playerId}`;
}

/** A fixture that has not opened has no link of its own, so the link of another match of its stage stands in. */
const ofOwnFixture: LeagueFinder<Ref> = {
  missing: NO_SUCH_FIXTURE,
  async find({ log }, { fixtureId, matchId }) {
    const { stageId } = parseFixtureId(fixtureId);
    const leagueId = await log.leagueOf(stages, stageId);
    if (leagueId === null || matchId == null) return leagueId;
    const [match] = await log.load(matchStream, [matchId]);
    const startedFor = fixtureIdOf(match?.state?.terms);
    const sameStage = startedFor !== null && parseFixtureId(startedFor).stageId === stageId;
    return sameStage ? { leagueId, matchId } : leagueId;
  },
};

function earlyCommand<Input extends Ref>(
  actionOf: (input: Input, playerId: string) => EarlyAction,
): WritingCommand<Input, { fixtureId: string }> {
  return command('PLAYER', ofOwnFixture, (platform, input: Input, caller) =>
    onStage(async (unit, { fixtureId }: Input, stage) => {
      const fixture = findFixture(stage, fixtureId);
      if (!fixture) return NO_SUCH_FIXTURE;
      const decided = await act(unit, stage.id, { ...actionOf(input, caller.playerId), fixtureId });
      if (!decided.ok) return decided;
      for (const id of playersOf(fixture.sides)) unit.signal(earlyTopic(stage.id, personOf(stage, id)));

      const [event] = decided.value;
      if (event?.type === 'FixtureBroughtForward' && fixture.proposal) {
        const span = { opensAt: unit.now, closesAt: Date.parse(event.data.closesAt) };
        const matchId = await openFixture(unit, await loadStage(unit, stage.id), fixture, span);
        const { playerId } = event.data;
        unwrap(await decideMatch(unit, matchId, { type: 'AcceptTime', playerId, at: fixture.proposal.at }));
        await runStage(unit, stage.id);
      }
      return ok({ fixtureId });
    })(platform, input, caller),
  );
}

export const ProposeFixtureTime = earlyCommand(({ at }: Schema.FixtureTimeInput, playerId) => ({
  type: 'ProposeTime',
  playerId,
  at,
}));
export const AcceptFixtureTime = earlyCommand(({ at }: Schema.FixtureTimeInput, playerId) => ({
  type: 'AcceptTime',
  playerId,
  at,
}));
export const DeclineFixtureTime = earlyCommand((_: Ref, playerId) => ({ type: 'DeclineTime', playerId }));
export const RequestFixtureTime = earlyCommand(({ days }: Schema.FixtureMoreTimeRequestInput, playerId) => ({
  type: 'AskForTime',
  playerId,
  days,
}));
