import { isListed, isSeated, type Stage } from '../stage/stage';
import { type DeadHeat, heatsAcross } from '../tables/dead-heats';

/** A stage with those who go on to the next season, best first. */
export interface Division {
  readonly stage: Stage;
  readonly rows: readonly { readonly playerId: string; readonly rank: number }[];
}

/** Whether two stages are divisions side by side: alike, filled by hand, and with different players at the start. */
export function areParallel(a: Stage, b: Stage): boolean {
  const [x, y] = [a.setUp, b.setUp];
  if (a.id === b.id || x.game !== y.game || x.format !== y.format || x.qualification || y.qualification)
    return false;
  return !a.entrants.some(
    ({ late, playerId }) => !late && b.entrants.has(playerId) && !b.entrants.get(playerId)?.late,
  );
}

/** The divisions beside this one in which a player has a place. */
export function otherDivisionsOf(playerId: string, stage: Stage, siblings: readonly Stage[]): Stage[] {
  return siblings.filter((other) => isSeated(other.entrants.get(playerId)) && areParallel(stage, other));
}

/** Of several divisions in which a player has a place, the one that they were in first. */
export function homeOf(playerId: string, divisions: readonly Stage[]): Stage | undefined {
  const places = divisions.flatMap((stage) => {
    const entrant = stage.entrants.get(playerId);
    return isSeated(entrant) ? { stage, since: entrant.late ? entrant.enteredAt : 0 } : [];
  });
  return places.sort((a, b) => a.since - b.since)[0]?.stage;
}

/** A substitute and whoever they replaced have one place between them. */
export function sizeOf({ entrants }: Stage): number {
  return new Set([...entrants.values()].filter(isListed).map(({ seed }) => seed)).size;
}

/**
 * Promotion and relegation, from the top. An empty place counts as a relegation place, and beyond those is filled from
 * below, so only the last division shrinks. Those who come down are seeded first, and those who come up last.
 */
export function exchange(
  divisions: readonly Division[],
  count: number,
): { fields: string[][]; heats: DeadHeat[] } {
  const fields: string[][] = [];
  const heats: DeadHeat[] = [];
  let [cameDown, wentUp]: [string[], number] = [[], 0];
  for (const [tier, { stage, rows }] of divisions.entries()) {
    const ids = rows.map(({ playerId }) => playerId);
    const below = divisions[tier + 1]?.rows ?? [];
    const empty = Math.max(0, sizeOf(stage) - cameDown.length - (ids.length - wentUp));
    const up = count === 0 ? 0 : Math.min(Math.max(count, empty), below.length);
    const safe = Math.max(wentUp, ids.length - Math.max(0, up - empty));
    fields.push([
      ...cameDown,
      ...ids.slice(wentUp, safe),
      ...below.slice(0, up).map(({ playerId }) => playerId),
    ]);
    heats.push(
      ...heatsAcross('PROMOTION', stage, rows, new Set(ids.slice(0, wentUp))),
      ...heatsAcross('RELEGATION', stage, rows, new Set(ids.slice(0, safe))),
    );
    [cameDown, wentUp] = [ids.slice(safe), up];
  }
  return { fields: withoutLoners(fields), heats };
}

/** Someone who is alone in a division joins the nearest above that has players, or else the nearest below. */
function withoutLoners(fields: string[][]): string[][] {
  for (const [tier, field] of [...fields.entries()].reverse()) {
    if (field.length !== 1) continue;
    const above = fields.slice(0, tier).findLast(({ length }) => length > 0);
    if (above) above.push(...field.splice(0));
    else
      fields
        .slice(tier + 1)
        .find(({ length }) => length > 0)
        ?.unshift(...field.splice(0));
  }
  return fields;
}
