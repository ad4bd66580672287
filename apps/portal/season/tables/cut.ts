import type { StageOutlineFragment, StandingRowFragment } from '@/generated/graphql';
import { isolate, ordinal } from '@/ui/format';

/** The line across a table, above which players go through to a later stage. */
export interface Cut {
  /** The last player above the line. */
  playerId: string;
  caption: string;
}

/** `rows` start at the top of the table. There is no line before a match has been played. */
export function cutOf(
  season: { stages: StageOutlineFragment[] },
  stage: StageOutlineFragment,
  rows: StandingRowFragment[],
): Cut | null {
  const next = season.stages.find(({ qualification }) =>
    qualification?.stages.some(({ id }) => id === stage.id),
  );
  if (!next?.qualification || rows.every(({ played }) => played === 0)) return null;
  const { count, stages } = next.qualification;
  const [places, spare] = [Math.floor(count / stages.length), count % stages.length];
  const last = rows.filter(({ status }) => status === 'ACTIVE' || status === 'AWAY')[places - 1];
  if (!last) return null;
  const others =
    spare > 0 ? `, with the best ${spare} of the ${stages.length} who come ${ordinal(places + 1)}` : '';
  return {
    playerId: last.player.id,
    caption: `Places above the line go through to ${isolate(next.name)}${others}.`,
  };
}
