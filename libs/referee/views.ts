import type { Dividend, Score, SeatView } from '@throwdown/kernel';
import Fraction from 'fraction.js';
import { currentRound, isOver, type Match, type Throw, waitOf } from './match';
import { hasCome, lessReliable } from './window/meeting';

/** The only way out for a throw: until its round closes, its owner alone sees the choice and the salt. */
export function throwOf(
  match: Match,
  round: number,
  playerId: string,
  viewerId: string | null,
): Throw | null {
  if (round !== currentRound(match))
    return (round > 0 && match.rounds.get(round - 1)?.throws.get(playerId)) || null;
  const sealed = match.sealed.get(playerId);
  if (!sealed) return null;
  return playerId === viewerId ? sealed : { commitment: sealed.commitment, choice: null, salt: null };
}

/** A player's throws in the closed rounds they were in. Null is a No Throw. */
export function choicesOf(match: Match, playerId: string): (string | null)[] {
  const played = match.rounds.take(match.eliminations.get(playerId)?.round ?? match.rounds.size);
  return played.toArray().map((round) => round.throws.get(playerId)?.choice ?? null);
}

export function isToMove(match: Match, playerId: string, now: number): boolean {
  if (match.mode !== 'ONLINE' || !waitOf(match)?.playerIds.has(playerId)) return false;
  if (now < (match.meeting?.opensAt ?? 0)) return false;
  return match.ready ? (match.ready.get(playerId) ?? 0) <= now : !match.sealed.has(playerId);
}

/** Who counts as having come to a match that waits for its players. */
export function whoCame({ terms, meeting, ready }: Match): string[] {
  return terms.playerIds.filter((id) => (meeting && terms.fairStart ? hasCome(meeting, id) : ready?.has(id)));
}

/** Who would lose if the window ended now. With nobody, it would be a draw. */
export function windowLosers(match: Match): string[] {
  const { terms, meeting } = match;
  const worse = meeting && terms.fairStart ? lessReliable(meeting, terms.playerIds) : [];
  const came = whoCame(match);
  return worse.length > 0 ? worse : terms.playerIds.filter((id) => !came.includes(id));
}

/** What the game shows of a player, with the points of a result that an organizer stated. */
export function seatViewOf(match: Match, playerId: string): SeatView {
  const view = match.game.view(match.board, playerId);
  if (!isOver(match)) return view;
  const points = match.outcome?.scores.find((score) => score.playerId === playerId)?.points ?? view.points;
  return { ...view, points, challengeable: undefined };
}

export function resultOf({ outcome, eliminations, voided }: Match, playerId: string): Score['result'] | null {
  if (voided) return null;
  if (eliminations.has(playerId)) return 'LOSS';
  if (!outcome) return null;
  const score = outcome.scores.find((each) => each.playerId === playerId);
  return score?.result ?? (outcome.winnerId === playerId ? 'WIN' : 'DRAW');
}

/** A player's dividends so far, less the ante if it is lost. Null in a game without antes. */
export function anteChangeOf(match: Match, playerId: string): Fraction | null {
  if (match.game.ratingSystem !== 'ANTES') return null;
  if (match.voided) return new Fraction(0);
  const out = match.eliminations.get(playerId);
  const survived = out ? out.round - 1 : match.rounds.size;
  const earned = (survived > 0 && match.rounds.get(survived - 1)?.earned) || new Fraction(0);
  return out ? earned.sub(1) : earned;
}

export type Stakes = Readonly<
  Record<'earned' | 'ifEliminated' | 'ifOneGoesOut' | 'ifSoleSurvivor', Fraction>
>;

/** What the open round could make of a player's change for the match. It uses nothing that is sealed. */
export function stakesOf(match: Match, playerId: string): Stakes | null {
  const earned = anteChangeOf(match, playerId);
  if (!earned || !waitOf(match)?.playerIds.has(playerId)) return null;
  const others = match.seats.size - match.eliminations.size - 1;
  return {
    earned,
    ifEliminated: earned.sub(1),
    ifOneGoesOut: earned.add(1, others),
    ifSoleSurvivor: earned.add(others),
  };
}

/** Unreduced, as the game's records write it: `2/8`, `5/1`. */
export function formatDividend({ eliminated, survivors }: Dividend): string {
  return `${eliminated}/${survivors}`;
}
