import { formatOf } from '../formats/formats';
import { playersOf, verdictOf } from '../stage/fixture';
import { bySeed, isListed, personOf, type Stage } from '../stage/stage';
import type { Games, StageCard, StageLine } from './stage-card';

interface Sheet {
  readonly lines: StageLine[];
  readonly drawnIn: Set<number>;
}

/** Every entrant's results, in seed order. They come from the fixtures, so the order of results cannot matter. */
export function cardsOf(stage: Stage, games: Games = new Map()): StageCard[] {
  const format = formatOf(stage);
  const entrants = bySeed(stage);
  const sheets = new Map<string, Sheet>();
  for (const { playerId } of entrants) sheets.set(playerId, { lines: [], drawnIn: new Set() });
  // Asking the stage about every player of every fixture is slow in a large one.
  const merged = new Set(
    entrants.filter((entrant) => entrant.mergedIntoId !== undefined).map(({ playerId }) => playerId),
  );
  const sheetOf = (playerId: string): Sheet | undefined =>
    sheets.get(merged.has(playerId) ? personOf(stage, playerId) : playerId);
  for (const fixture of stage.status === 'DRAFT' ? [] : stage.fixtures) {
    for (const [playerId, line] of format.linesOf(stage, fixture, games)) sheetOf(playerId)?.lines.push(line);
    const playerIds = fixture.section === 'THIRD_PLACE' ? [] : playersOf(fixture.sides);
    if (playerIds.length === 0 || verdictOf(stage, fixture).status === 'CANCELLED') continue;
    for (const playerId of playerIds) sheetOf(playerId)?.drawnIn.add(fixture.round);
  }

  return entrants.flatMap((entrant) => {
    const { playerId, status } = entrant;
    const { lines = [], drawnIn = new Set<number>() } = sheets.get(playerId) ?? {};
    if (!isListed(entrant) || (status === 'REPLACED' && lines.length === 0)) return [];
    lines.push(...(format.absences?.(stage, drawnIn) ?? []));
    lines.sort((a, b) => a.round - b.round);
    const struckOut = entrant.struckOutAt !== undefined;
    return { playerId, entrant, lines, points: format.pointsOf(lines, Math.max(0, ...drawnIn)), struckOut };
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
