import { ok, refuse } from '@throwdown/kernel';
import { joinableRound } from '../calendar/schedule';
import { knockoutLength } from '../pairing/knockout';
import { roundRobinLength } from '../pairing/round-robin';
import { pairSwiss } from '../pairing/swiss';
import { eventOf, type StageEvent } from '../stage/events';
import { haveMet, playersOf, verdictOf } from '../stage/fixture';
import { joinNextRound, type Place, placesOf, scheduled } from '../stage/places';
import { activeIds, type Fixture, holderOf, roundsUpTo, type Stage } from '../stage/stage';
import { duels } from './duels';
import type { Format } from './format';

export const swiss: Format = {
  ...duels,
  name: 'Swiss',
  maxEntrants: 2000,
  options: ['rounds'],
  // It takes as many rounds as a knockout to leave one player unbeaten.
  plannedRounds: ({ rounds }, entrants) => rounds ?? knockoutLength(entrants),
  checkField(setUp, entrants) {
    const most = roundRobinLength(entrants, false);
    if (entrants < 2 || swiss.plannedRounds(setUp, entrants) <= most) return null;
    const message = `A Swiss of ${entrants} runs out of opponents: ${most} ${most === 1 ? 'round' : 'rounds'} is the most.`;
    return refuse('TOO_MANY_ROUNDS', message, 'rounds');
  },

  draw: () => [],
  openingPairs: (entrants) =>
    pairSwiss([...Array(entrants).keys()].map((id) => ({ id, points: 0, opponents: [], hadBye: false })))
      .pairs,
  pairRound(round, cards) {
    const paired = pairSwiss(
      cards
        .filter(({ entrant }) => entrant.status === 'ACTIVE')
        .map(({ playerId, points, lines }) => ({
          id: playerId,
          points: points.valueOf(),
          opponents: lines.flatMap(({ opponentId }) => opponentId ?? []),
          hadBye: lines.some(({ outcome }) => outcome === 'BYE'),
        })),
    );
    const slot = paired.pairs.length + 1;
    const byes = paired.byes.map((byeId): Place => ({ round, slot, sides: [byeId, null], byeId }));
    return { places: [...placesOf(round, paired), ...byes], rematches: paired.rematches };
  },

  allowsLeave: true,
  enterLate(stage, playerId, now) {
    const pairing = joinOpenRound(stage, playerId, now);
    return pairing.length > 0 ? ok(pairing) : joinNextRound(stage);
  },

  defaultTieBreaks: ['BUCHHOLZ', 'SONNEBORN_BERGER'],
  otherTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SCORE_DIFFERENCE', 'WINS', 'SEED'],
  linesOf(stage, fixture) {
    if (fixture.bye && isOpen(stage, fixture)) return [];
    const unplayed = verdictOf(stage, fixture).result?.forfeit ?? true;
    return duels
      .linesOf(stage, fixture)
      .map(([id, line]) => [id, line.opponentId ? { ...line, unplayed } : line]);
  },
  absences: (stage, drawnIn) =>
    roundsUpTo(stage.rounds.size)
      .filter((round) => !drawnIn.has(round))
      .map((round) => ({ round, outcome: 'ABSENT', points: 0 })),
};

/** Whether a fixture is of the latest round, and that is still being played. */
function isOpen(stage: Stage, { round }: Fixture): boolean {
  return (
    round === stage.rounds.size &&
    stage.fixtures.some((each) => each.round === round && !verdictOf(stage, each).settled)
  );
}

/** A latecomer meets whoever has the bye, or else another who came too late for the draw. */
function joinOpenRound(stage: Stage, playerId: string, now: number): StageEvent[] {
  const round = joinableRound(stage, now);
  const places = [...stage.fixtures].filter((fixture) => fixture.round === round);
  const drawn = new Set(places.flatMap(({ sides }) => playersOf(sides).map((id) => holderOf(stage, id))));
  if (round === null || drawn.has(playerId)) return [];
  const suits = (id: string | null): boolean =>
    id !== null &&
    id !== playerId &&
    stage.entrants.get(id)?.status === 'ACTIVE' &&
    !haveMet(stage, id, playerId);

  const bye = places.find((fixture) => fixture.bye && suits(fixture.sides[0]));
  if (bye) return [eventOf(stage, 'ByeFilled', { fixtureId: bye.id, playerId })];
  const otherId = activeIds(stage).find((id) => !drawn.has(id) && suits(id));
  return otherId ? scheduled(stage, [{ round, slot: places.length + 1, sides: [otherId, playerId] }]) : [];
}
