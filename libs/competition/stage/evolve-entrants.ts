import type { Entrant, Stage } from './stage';

export const BACK = {
  status: 'ACTIVE',
  lastRound: undefined,
  leftAt: undefined,
  struckOutAt: undefined,
  successorId: undefined,
} satisfies Partial<Entrant>;

export function withEntrant(stage: Stage, playerId: string, change: Partial<Entrant>): Stage {
  return { ...stage, entrants: stage.entrants.update(playerId, (old) => old && { ...old, ...change }) };
}

export function nextSeed({ status, entrants }: Stage): number {
  // Once a stage has started, a substitute shares a seed with whoever they replaced.
  return (
    1 + (status === 'DRAFT' ? entrants.size : entrants.reduce((last, { seed }) => Math.max(last, seed), 0))
  );
}

export function seat(
  stage: Stage,
  entrant: Pick<Entrant, 'playerId' | 'seed' | 'enteredAt'> & Partial<Entrant>,
): Stage {
  const seated: Entrant = {
    status: 'ACTIVE',
    firstRound: stage.rounds.size + 1,
    late: stage.status !== 'DRAFT',
    ...entrant,
  };
  return { ...stage, rollCalled: false, entrants: stage.entrants.set(entrant.playerId, seated) };
}

export function unseat(stage: Stage, playerId: string): Stage {
  const freed = stage.entrants.get(playerId)?.seed ?? Infinity;
  const rest = stage.entrants.delete(playerId);
  return {
    ...stage,
    entrants: rest.map((each) => (each.seed > freed ? { ...each, seed: each.seed - 1 } : each)),
  };
}

export function substitute(stage: Stage, playerId: string, substituteId: string, at: number): Stage {
  const seed = stage.entrants.get(playerId)?.seed ?? nextSeed(stage);
  // Someone who takes their seed back is as they were before they left.
  const both = seat(stage, {
    playerId: substituteId,
    seed,
    enteredAt: at,
    ...stage.entrants.get(substituteId),
    ...BACK,
  });
  if (stage.status === 'DRAFT') return { ...both, entrants: both.entrants.delete(playerId) };
  return withEntrant(both, playerId, {
    status: 'REPLACED',
    successorId: substituteId,
    leftAt: at,
    lastRound: stage.rounds.size,
  });
}

/** The player who is kept takes over the seed, unless they have one of their own. */
export function merge(stage: Stage, playerId: string, intoId: string): Stage {
  const duplicate = stage.entrants.get(playerId);
  const merged = withEntrant(stage, playerId, { status: 'MERGED', mergedIntoId: intoId });
  if (!duplicate || stage.entrants.has(intoId)) return merged;
  return withEntrant(seat(merged, { ...duplicate, playerId: intoId }), playerId, { successorId: intoId });
}
