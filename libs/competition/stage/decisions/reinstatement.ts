import { ok, refuse } from '@throwdown/kernel';
import { formatOf } from '../../formats/formats';
import type { Decision } from './draft-decisions';
import { FINISHED, handOver } from './entrant-decisions';
import { eventOf, type StageEvent } from '../events';
import { involves, verdictOf } from '../fixture';
import { after } from '../progress';
import type { Act } from './running-decisions';
import { laterFixtures } from '../sources';
import { type Entrant, type Fixture, holderOf, isSeated, personOf, type Stage } from '../stage';

/** Undoes a withdrawal or a substitution. */
export function reinstate(stage: Stage, playerId: string, { byAccountId, now }: Act): Decision {
  const entrant = stage.entrants.get(playerId);
  if (entrant?.status === 'REPLACED') return takeSeedBack(stage, playerId, byAccountId);
  if (entrant?.status !== 'WITHDRAWN')
    return refuse(
      'NOT_WITHDRAWN',
      'That player has not withdrawn from this stage, or been replaced.',
      'playerId',
    );
  if (stage.cutShort) return refuse('STAGE_FINISHED', 'The stage was ended early, and its table is final.');

  const struckOut = entrant.struckOutAt !== undefined;
  const back = eventOf(stage, 'EntrantReinstated', { playerId, struckOut, byAccountId });
  const undone = [back, ...restore(after(stage, [back], now), entrant)];
  // Others may have entered, or a round have been paired, while they were out.
  const entry = formatOf(stage).enterLate(after(stage, undone, now), playerId, now);
  return ok(entry.ok ? [...undone, ...entry.value] : undone);
}

function takeSeedBack(stage: Stage, playerId: string, byAccountId: string | null): Decision {
  if (stage.status === 'FINISHED') return FINISHED;
  const holderId = holderOf(stage, playerId);
  return isSeated(stage.entrants.get(holderId))
    ? ok(handOver(stage, holderId, playerId, byAccountId))
    : refuse('NOT_ENTERED', 'Their substitute has withdrawn. Reinstate the substitute first.', 'playerId');
}

/** A later match that has ended stands, as after a correction. One that is on waits for its players again. */
function restore(stage: Stage, { playerId, leftAt = 0, interruptedIds = [] }: Entrant): StageEvent[] {
  const forfeitOf = (fixture: Fixture): string | null => {
    const { matchId = '', result, winnerId } = verdictOf(stage, fixture);
    const lost = result?.forfeit && personOf(stage, winnerId ?? '') !== playerId;
    return lost && interruptedIds.includes(matchId) && involves(stage, fixture, playerId) ? matchId : null;
  };
  const wasGivenUp = (fixture: Fixture): boolean =>
    Boolean(fixture.cancelled ?? fixture.award) &&
    fixture.changedAt >= leftAt &&
    formatOf(stage).isFor(stage, fixture, playerId);

  const own = [...stage.fixtures].filter((fixture) => wasGivenUp(fixture) || forfeitOf(fixture));
  const later = new Set(own.flatMap((fixture) => laterFixtures(stage, fixture)));
  return [
    ...own.map((fixture) =>
      eventOf(stage, 'FixtureRestored', { fixtureId: fixture.id, matchId: forfeitOf(fixture) }),
    ),
    ...[...later]
      .filter((fixture) => verdictOf(stage, fixture).status === 'PLAYING')
      .map(({ id }) => eventOf(stage, 'FixtureReset', { fixtureId: id })),
  ];
}
