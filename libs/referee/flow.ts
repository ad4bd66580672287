import { outcomeOf } from '@throwdown/game-basics';
import type { Outcome, RoundResult } from '@throwdown/kernel';
import { deadlineFor, instant, type Occasion } from './deadlines';
import type { Draft } from './draft';
import { currentRound, inSeatOrder, isOver, type Match, waitOf } from './match';
import { windowLosers } from './views';
import type { Meeting } from './window/meeting';

export function end(draft: Draft, outcome: Outcome): void {
  const { game, ratingSystem } = draft.match.terms;
  draft.emit('MatchEnded', { game, ratingSystem, outcome });
}

export function endIfDecided(draft: Draft): boolean {
  const outcome = draft.match.game.outcome(draft.match.board);
  if (outcome) end(draft, outcome);
  return outcome !== null;
}

/** After a wait has ended: ends the match, or begins the next wait and starts its clock. */
export function moveOn(draft: Draft, occasion: Occasion): void {
  if (endIfDecided(draft)) return;
  const { match } = draft;
  const { kind, playerIds } = match.game.wait(match.board);
  if (kind === 'THROW') draft.emit('RoundOpened', { round: currentRound(match) });
  if (kind === 'LAST_CALL')
    draft.emit('LastCallOpened', { round: match.rounds.size, playerIds: [...playerIds] });

  const deadline = deadlineFor(match, occasion, draft.now);
  if (deadline !== null)
    draft.emit('DeadlineSet', { deadline: instant(deadline), cause: 'SCHEDULE', author: null });
}

/** Reveals the throws and closes the round, always in seat order, so the order they came in changes nothing. */
export function reveal(draft: Draft, throws: ReadonlyMap<string, string>, result: RoundResult): void {
  const { match } = draft;
  const round = currentRound(match);
  const tally: Record<string, number> = {};
  for (const playerId of match.terms.playerIds) {
    const choice = throws.get(playerId);
    if (choice === undefined) continue;
    tally[choice] = (tally[choice] ?? 0) + 1;
    draft.emit('ThrowRevealed', { round, playerId, choice, salt: match.sealed.get(playerId)?.salt ?? null });
  }
  const seat = ({ playerId }: { playerId: string }): number => match.seats.get(playerId) ?? 0;
  for (const elimination of result.eliminated.toSorted((a, b) => seat(a) - seat(b))) {
    draft.emit('PlayerEliminated', { round, ...elimination });
  }
  const { dividend, scorerId } = result;
  const noThrows = match.game.wait(match.board).playerIds.size - throws.size;
  draft.emit('RoundClosed', { round, rated: match.terms.rated, tally, noThrows, dividend, scorerId });
}

/** Ends the current wait with whatever has come in. */
export function closeWait(draft: Draft, occasion: Occasion): void {
  const { match } = draft;
  const { game, board, ready } = match;
  if (ready) return closeWindow(draft);
  const wait = game.wait(board);
  const throws = sealedChoices(match);
  const result = wait.kind === 'THROW' ? game.score(board, throws) : null;
  if (result) {
    reveal(draft, throws, result);
  } else {
    const late = inSeatOrder(match, wait.playerIds).filter((id) => !throws.has(id));
    if (match.meeting && match.terms.fairStart) return waitAgain(draft, match.meeting, late);
    draft.addAll(game.timeOut(board, late));
  }
  moveOn(draft, occasion);
}

/** A missed first throw loses nothing by itself. It is weighed if the window ends with no play. */
function waitAgain(draft: Draft, { closesAt }: Meeting, playerIds: string[]): void {
  draft.emit('FirstThrowMissed', { playerIds });
  if (closesAt <= draft.now) return closeWindow(draft);
  draft.emit('DeadlineSet', { deadline: instant(closesAt), cause: 'SCHEDULE', author: null });
}

function closeWindow(draft: Draft): void {
  const { match } = draft;
  const losers = windowLosers(match);
  if (losers.length === 0) return end(draft, neverMet(match));
  draft.addAll(match.game.timeOut(match.board, losers));
  endIfDecided(draft);
}

export function closeIfAllIn(draft: Draft): void {
  const { match } = draft;
  if (isOver(match) || !match.terms.closeEarly || match.mode !== 'ONLINE') return;
  const wait = waitOf(match);
  if (wait?.kind === 'THROW' && match.sealed.size === wait.playerIds.size) closeWait(draft, 'EARLY');
}

function sealedChoices({ sealed, terms }: Match): Map<string, string> {
  const choices = new Map<string, string>();
  for (const [playerId, { choice }] of sealed) {
    if (choice === null) throw new Error(`Match ${terms.matchId} was read without its sealed throws.`);
    choices.set(playerId, choice);
  }
  return choices;
}

/** Both came during the window, but not at the same time. */
function neverMet({ terms, game, board }: Match): Outcome {
  return outcomeOf({ terms, target: game.target(board) ?? 0, rounds: 0, points: {} }, 'ABANDONED', null);
}
