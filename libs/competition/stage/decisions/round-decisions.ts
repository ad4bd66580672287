import { ok, refuse } from '@throwdown/kernel';
import { formatOf, formatsThat } from '../../formats/formats';
import { finishersOf, type StageTable } from '../../tables/tables';
import type { Decision } from './draft-decisions';
import { eventOf, type Sides, type StageEvent } from '../events';
import { haveMet, verdictOf } from '../fixture';
import { after } from '../progress';
import { unjoinedRuleOf } from '../roll-call';
import { type Act, checkRunning } from './running-decisions';
import { MAX_ROUNDS, type UnjoinedRule } from '../set-up';
import { checkTables } from '../set-up-rules';
import { type Fixture, isSeated, type Stage } from '../stage';

const notPaired = (what: string): Decision =>
  refuse('WRONG_FORMAT', `Only ${formatsThat(({ pairRound }) => pairRound !== undefined)} can ${what}.`);

export function setRounds(stage: Stage, rounds: number, { byAccountId }: Act): Decision {
  const format = formatOf(stage);
  if (!format.pairRound) return notPaired('gain or lose rounds');
  const refusal = stage.status === 'FINISHED' && !stage.cutShort ? null : checkRunning(stage);
  if (refusal) return refusal;
  if (rounds === stage.roundCount) return ok([]);
  const least = Math.max(1, stage.rounds.size);
  if (rounds < least) {
    const message =
      stage.rounds.size > 0 ? `Round ${least} has already opened.` : 'It needs at least one round.';
    return refuse('TOO_FEW_ROUNDS', message, 'rounds');
  }
  if (rounds > MAX_ROUNDS)
    return refuse('TOO_MANY_ROUNDS', `A ${format.name} has at most ${MAX_ROUNDS} rounds.`, 'rounds');
  const field = Math.max(2, stage.entrants.count(isSeated));
  const tooMany = rounds > stage.roundCount ? format.checkField?.({ ...stage.setUp, rounds }, field) : null;
  return tooMany ?? ok([eventOf(stage, 'StageRoundsSet', { rounds, was: stage.roundCount, byAccountId })]);
}

/** A match at a table that is taken away is played to its end there. */
export function setTables(stage: Stage, tableCount: number | null, { byAccountId }: Act): Decision {
  const was = stage.setUp.tableCount ?? null;
  return (
    checkRunning(stage) ??
    checkTables(tableCount, stage.setUp.calendar !== null) ??
    ok(tableCount === was ? [] : [eventOf(stage, 'StageTablesSet', { tableCount, was, byAccountId })])
  );
}

/** Two players change places in the open round. Whether their matches have begun is for the caller to check. */
export function swap(stage: Stage, playerId: string, otherId: string, { byAccountId }: Act): Decision {
  if (!formatOf(stage).pairRound) return notPaired('have its pairings swapped');
  const refusal = checkRunning(stage);
  if (refusal) return refusal;
  const round = stage.rounds.size;
  const placeOf = (id: string): Fixture | undefined =>
    isSeated(stage.entrants.get(id))
      ? stage.fixtures.findLast((fixture) => fixture.round === round && fixture.sides.includes(id))
      : undefined;
  const [own, other] = [placeOf(playerId), placeOf(otherId)];
  if (!own || !other)
    return refuse('NOT_PAIRED', 'That player is not in the open round.', own ? 'otherId' : 'playerId');
  if (own === other) return refuse('NO_CHANGE', 'Choose a player from another pairing.', 'otherId');
  if ([own, other].some((fixture) => !fixture.bye && verdictOf(stage, fixture).settled))
    return refuse('FIXTURE_SETTLED', 'One of the two pairings already has a result.');

  const swapped = (id: string | null): string | null =>
    id === playerId ? otherId : id === otherId ? playerId : id;
  const pairings = [own, other].map(({ id, sides: was }) => {
    const sides: Sides = [swapped(was[0]), swapped(was[1])];
    return { fixtureId: id, formerSides: was, sides };
  });
  if (pairings.some(({ sides: [a, b] }) => a && b && haveMet(stage, a, b)))
    return refuse('ALREADY_MET', 'That would pair two players who have met in this stage.', 'otherId');
  return ok([
    eventOf(stage, 'PairingsSwapped', { round, pairings, byAccountId }),
    ...[own, other].flatMap(({ id, matchIds }) =>
      matchIds.length > 0 ? eventOf(stage, 'FixtureReset', { fixtureId: id }) : [],
    ),
    ...pairings.map(({ fixtureId, sides }) => eventOf(stage, 'FixturePaired', { fixtureId, sides })),
  ]);
}

/** `table` is the stage's own, which for a series takes more than its stream. */
export function settleTie(table: StageTable, playerIds: readonly string[], { byAccountId }: Act): Decision {
  const { stage } = table;
  if (stage.status !== 'FINISHED')
    return refuse('STAGE_NOT_FINISHED', 'A dead heat is settled once its stage has finished.');
  const rows = finishersOf(table);
  const rank = rows.find(({ playerId }) => playerId === playerIds[0])?.rank;
  const level = rows.flatMap((row) => (row.rank === rank ? row.playerId : []));
  const was = level.filter((id) => playerIds.includes(id));
  if (was.length < 2 || was.length < playerIds.length)
    return refuse('NOT_LEVEL', 'List two or more players who share a rank, once each.', 'playerIds');
  const rest = level.filter((id) => !was.includes(id));
  return ok([
    eventOf(stage, 'TieSettled', { playerIds: [...playerIds, ...rest], formerPlayerIds: level, byAccountId }),
  ]);
}

/** `unjoinedIds` are those of `toBeCalled` who have no way to play. */
export function callRoll(stage: Stage, unjoinedIds: readonly string[], now: number): StageEvent[] {
  if (stage.rollCalled && stage.awaitedIds.equals(stage.awaitedIds.clear().union(unjoinedIds))) return [];
  const format = formatOf(stage);
  const events = [eventOf(stage, 'EntrantsAwaited', { playerIds: [...unjoinedIds] })];
  if (unjoinedRuleOf(stage) !== 'LEAVE_OUT' || !format.allowsLeave) return events;
  for (const playerId of unjoinedIds) {
    if (stage.entrants.get(playerId)?.status === 'ACTIVE')
      events.push(eventOf(stage, 'EntrantWentOnLeave', { playerId }));
  }
  for (const playerId of leftOut(stage).filter((id) => !unjoinedIds.includes(id))) {
    events.push(eventOf(stage, 'EntrantReturned', { playerId }));
    const entry = format.enterLate(after(stage, events, now), playerId, now);
    if (entry.ok) events.push(...entry.value);
  }
  return events;
}

function leftOut(stage: Stage): string[] {
  const ids = unjoinedRuleOf(stage) === 'LEAVE_OUT' ? [...stage.awaitedIds] : [];
  return ids.filter((id) => stage.entrants.get(id)?.status === 'AWAY');
}

export function setUnjoinedRule(stage: Stage, rule: UnjoinedRule, { byAccountId }: Act): Decision {
  const was = stage.setUp.play.unjoined ?? 'PLAY_ON';
  const returns = leftOut(stage).map((playerId) => eventOf(stage, 'EntrantReturned', { playerId }));
  return (
    checkRunning(stage) ??
    ok(rule === was ? [] : [eventOf(stage, 'UnjoinedRuleSet', { rule, was, byAccountId }), ...returns])
  );
}
