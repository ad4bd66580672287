import { ok, refuse, type Refused } from '@throwdown/kernel';
import { formatOf, formatsThat } from '../../formats/formats';
import type { Decision } from './draft-decisions';
import { eventOf, type StageEvent } from '../events';
import { involves, verdictOf } from '../fixture';
import { after } from '../progress';
import { checkCapacity } from '../set-up-rules';
import { isSeated, type Stage } from '../stage';

export const FINISHED = refuse('STAGE_FINISHED', 'The stage has finished.');

export function add(stage: Stage, playerId: string, now: number, byAccountId: string | null): Decision {
  const { qualification } = stage.setUp;
  const refusal =
    checkNewcomer(stage, playerId, 'playerId') ??
    checkCapacity(stage.setUp, stage.entrants.size + 1, 'playerId');
  if (refusal) return refusal;
  const added = eventOf(stage, 'EntrantAdded', {
    playerId,
    ...(stage.status !== 'DRAFT' && { byAccountId }),
  });
  if (stage.status === 'DRAFT') {
    return qualification
      ? refuse('INVALID_SET_UP', 'This stage is filled from earlier stages.')
      : ok([added]);
  }
  const entry = formatOf(stage).enterLate(after(stage, [added], now), playerId, now);
  return entry.ok ? ok([added, ...entry.value]) : entry;
}

export function withdraw(stage: Stage, playerId: string, byAccountId: string | null): Decision {
  const refusal = checkSeated(stage, playerId);
  if (refusal) return refusal;
  if (stage.status === 'DRAFT') return ok([eventOf(stage, 'EntrantRemoved', { playerId })]);
  const struckOut = formatOf(stage).strikesOut?.(stage, playerId) ?? false;
  return ok([eventOf(stage, 'EntrantWithdrew', { playerId, struckOut, byAccountId })]);
}

export function setAway(stage: Stage, playerId: string, away: boolean, byAccountId: string | null): Decision {
  const refusal = checkSeated(stage, playerId);
  if (refusal) return refusal;
  if (!formatOf(stage).allowsLeave) {
    const others = formatsThat(({ allowsLeave }) => allowsLeave);
    return refuse(
      'WRONG_FORMAT',
      `Leave is for ${others}. Here a player who will be away asks for more time for that fixture.`,
    );
  }
  if (stage.status === 'DRAFT') return refuse('STAGE_NOT_STARTED', 'The stage has not started.');
  if (away === (stage.entrants.get(playerId)?.status === 'AWAY')) return ok([]);
  return ok([eventOf(stage, away ? 'EntrantWentOnLeave' : 'EntrantReturned', { playerId, byAccountId })]);
}

/** A two-player match that the outgoing player is in the middle of starts again with the substitute. */
export function substitute(
  stage: Stage,
  playerId: string,
  substituteId: string,
  byAccountId: string | null,
): Decision {
  const refusal = checkSeated(stage, playerId) ?? checkNewcomer(stage, substituteId, 'substituteId');
  if (refusal) return refusal;
  return ok(handOver(stage, playerId, substituteId, byAccountId));
}

export function handOver(
  stage: Stage,
  playerId: string,
  substituteId: string,
  byAccountId: string | null,
): StageEvent[] {
  const restarts = [...stage.fixtures]
    .filter(
      (fixture) =>
        involves(stage, fixture, playerId) &&
        fixture.matchIds.length > 0 &&
        !verdictOf(stage, fixture).settled,
    )
    .map(({ id }) => eventOf(stage, 'FixtureReset', { fixtureId: id }));
  return [eventOf(stage, 'EntrantSubstituted', { playerId, substituteId, byAccountId }), ...restarts];
}

export function merge(stage: Stage, playerId: string, intoId: string): StageEvent[] {
  const entrant = stage.entrants.get(playerId);
  if (!entrant || entrant.status === 'MERGED') return [];
  if (stage.status !== 'DRAFT')
    return [eventOf(stage, 'EntrantMerged', { playerId: intoId, duplicateId: playerId })];
  return [
    stage.entrants.has(intoId)
      ? eventOf(stage, 'EntrantRemoved', { playerId })
      : eventOf(stage, 'EntrantSubstituted', { playerId, substituteId: intoId, byAccountId: null }),
  ];
}

function checkSeated(stage: Stage, playerId: string): Refused | null {
  if (stage.status === 'FINISHED') return FINISHED;
  return isSeated(stage.entrants.get(playerId))
    ? null
    : refuse('NOT_ENTERED', 'That player is not in the stage.', 'playerId');
}

function checkNewcomer(stage: Stage, playerId: string, field: string): Refused | null {
  if (stage.status === 'FINISHED') return FINISHED;
  const entrant = stage.entrants.get(playerId);
  if (!entrant) return null;
  const message = isSeated(entrant)
    ? 'That player is already in the stage.'
    : 'That player has left this stage. An organizer can reinstate them.';
  return refuse('ALREADY_ENTERED', message, field);
}
