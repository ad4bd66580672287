import { refuse } from '@throwdown/kernel';
import { knockoutLength } from '../pairing/knockout';
import { roundRobinLength } from '../pairing/round-robin';
import { pairSwiss } from '../pairing/swiss';
import { verdictOf } from '../stage/fixture';
import { joinNextRound, type Place, placesOf } from '../stage/places';
import { hasTwo, isSeated, roundsUpTo } from '../stage/stage';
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
  mayOpenRound: (stage) => hasTwo(stage, isSeated) && duels.mayOpenRound(stage),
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
  enterLate: joinNextRound,

  defaultTieBreaks: ['BUCHHOLZ', 'SONNEBORN_BERGER'],
  otherTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SCORE_DIFFERENCE', 'WINS'],
  linesOf(stage, fixture) {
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
