import Fraction from 'fraction.js';
import { groupsOf, withRanks } from './groups';

/** What a stage of weight 1 gives its winner. */
export const FIRST_PLACE_POINTS = 100;

export interface RankedStage {
  readonly stageId: string;
  readonly weight: number;
  readonly rows: readonly { readonly playerId: string; readonly rank: number }[];
}

/** What one stage gave one player, with the figures that went into it. */
export interface Share {
  readonly stageId: string;
  readonly rank: number;
  readonly below: number;
  readonly tied: number;
  readonly entrants: number;
  readonly points: Fraction;
}

export interface OverallRow {
  readonly rank: number;
  readonly playerId: string;
  readonly points: Fraction;
  readonly shares: readonly Share[];
}

/** Each stage gives 100 x weight x (below + tied / 2) / (entrants - 1). Sums are exact, so ties are real. */
export function overallTable(stages: readonly RankedStage[]): OverallRow[] {
  const sharesByPlayer = new Map<string, Share[]>();
  for (const { stageId, weight, rows } of stages) {
    const entrants = rows.length;
    if (entrants < 2) continue;
    const unit = new Fraction(weight).mul(FIRST_PLACE_POINTS).div(2 * (entrants - 1));
    let below = entrants;
    for (const group of groupsOf(rows, (a, b) => a.rank - b.rank)) {
      below -= group.length;
      const tied = group.length - 1;
      const points = unit.mul(2 * below + tied);
      for (const { playerId, rank } of group) {
        const share = { stageId, rank, below, tied, entrants, points };
        sharesByPlayer.set(playerId, [...(sharesByPlayer.get(playerId) ?? []), share]);
      }
    }
  }
  const totals = [...sharesByPlayer].map(([playerId, shares]) => ({
    playerId,
    shares,
    points: shares.reduce((sum, { points }) => sum.add(points), new Fraction(0)),
  }));
  return withRanks(groupsOf(totals, (a, b) => b.points.compare(a.points)));
}
