import { formatOf } from '../formats/formats';
import { playersOf, verdictOf } from '../stage/fixture';
import { bySeed, isListed, personOf, type Stage } from '../stage/stage';
import type { Games, StageCard, StageLine } from './stage-card';

/** Every entrant's results, in seed order. They come from the fixtures, so the order of results cannot matter. */
export function cardsOf(stage: Stage, games: Games = new Map()): StageCard[] {
  const format = formatOf(stage);
  const lines = new Map<string, StageLine[]>();
  const drawn = new Map<string, Set<number>>();
  for (const { playerId } of stage.entrants.values()) {
    lines.set(playerId, []);
    drawn.set(playerId, new Set());
  }
  for (const fixture of stage.status === 'DRAFT' ? [] : stage.fixtures) {
    const all = format.linesOf(stage, fixture, games);
    for (const [playerId, line] of all) lines.get(personOf(stage, playerId))?.push(line);
    if (verdictOf(stage, fixture).status === 'CANCELLED' || fixture.section === 'THIRD_PLACE') continue;
    for (const playerId of playersOf(fixture.sides)) drawn.get(personOf(stage, playerId))?.add(fixture.round);
  }

  return bySeed(stage).flatMap((entrant) => {
    const { playerId, status } = entrant;
    const own = lines.get(playerId) ?? [];
    if (!isListed(entrant) || (status === 'REPLACED' && own.length === 0)) return [];
    const rounds = drawn.get(playerId) ?? new Set();
    own.push(...(format.absences?.(stage, rounds) ?? []));
    own.sort((a, b) => a.round - b.round);
    const struckOut = entrant.struckOutAt !== undefined;
    return { playerId, entrant, lines: own, points: format.pointsOf(own, Math.max(0, ...rounds)), struckOut };
  });
}

/** The card as it was once a round is counted. */
export function cardAfter(stage: Stage, card: StageCard, round: number): StageCard {
  const lines = card.lines.filter((line) => line.round <= round);
  return {
    ...card,
    lines,
    points: formatOf(stage).pointsOf(lines, Math.min(Math.floor(card.points.valueOf()), round) + 1),
  };
}
