import type { RaceResult, SeasonResult } from '@throwdown/competition';

type Result = RaceResult | SeasonResult;

/** Results that come close together are one change. */
export const QUIET_MS = 1500;

export function methodOf(result: Result | null): 'TOO_LARGE' | 'ENUMERATED' | 'SIMULATED' {
  return !result ? 'TOO_LARGE' : result.runs === null ? 'ENUMERATED' : 'SIMULATED';
}

const places = new WeakMap<Result, ReadonlyMap<string, number>>();

export function runnerIn<Of extends Result>(
  result: Of | null | undefined,
  playerId: string,
): Of['runners'][number] | undefined {
  if (!result) return undefined;
  const known =
    places.get(result) ?? new Map(result.runners.map((runner, place) => [runner.playerId, place]));
  places.set(result, known);
  return result.runners[known.get(playerId) ?? -1];
}
