import type { Accepted, Lexicon, Refusal } from '@throwdown/kernel';
import { Draft } from '../draft';
import { endIfDecided, moveOn, reveal } from '../flow';
import { currentRound, inSeatOrder, isOver } from '../match';
import { move } from '../play';

export const NO_THROW = 'NT';
export const CONCEDE = 'concede';
export const CHALLENGE = 'challenge';

/** A refusal of one cell. The message names neither player nor round, since only the caller knows names. */
export interface GridRefusal extends Refusal {
  readonly playerId?: string;
  readonly round?: number;
}

export interface GridRefused {
  readonly ok: false;
  readonly error: GridRefusal;
}

export type GridResult<T> = Accepted<T> | GridRefused;

/** What each player did in one round, as it was typed. An empty cell is left out. */
export type Column = ReadonlyMap<string, string>;

const isNoThrow = (cell = ''): boolean => /^(nt|no[ -]?throw)$/i.test(cell.trim());
const isConcession = (cell = ''): boolean => /^concede[ds]?$/i.test(cell.trim());
const isChallenge = (cell = ''): boolean => /^challenge[ds]?$/i.test(cell.trim());

export function isEmpty(cell: string | null | undefined): cell is '' | null | undefined {
  return cell == null || cell === '';
}

function refuseCell(playerId: string, round: number, { code, message }: Refusal): GridRefused {
  return { ok: false, error: { code, message, playerId, round } };
}

/** Referees a round whose throws were never sealed. `round` runs ahead of the match once the match is over. */
export function playColumn(
  draft: Draft,
  round: number,
  column: Column,
  lexicon: Lexicon,
): GridRefused | void {
  const { match } = draft;
  for (const [playerId, cell] of column) {
    // People often fill the rest of an eliminated player's row with No Throws.
    if (isNoThrow(cell)) continue;
    const out = match.eliminations.get(playerId);
    if (out) {
      const message = `There is a throw here, but this player went out in round ${out.round}.`;
      return refuseCell(playerId, round, { code: 'THROW_AFTER_ELIMINATION', message });
    }
    if (isOver(match)) {
      const message = 'There is a throw here, but the match had already ended.';
      return refuseCell(playerId, round, { code: 'THROW_AFTER_END', message });
    }
  }
  if (isOver(match)) return;

  const challengers = [...column.keys()].filter((id) => isChallenge(column.get(id)));
  if (challengers.length > 0) return playChallenge(draft, challengers, column, lexicon);

  for (const playerId of inSeatOrder(match, column)) {
    if (!isConcession(column.get(playerId)) || match.concessions.has(playerId)) continue;
    draft.emit('PlayerConceded', { round, playerId });
    if (endIfDecided(draft)) return;
  }
  return playThrows(draft, round, column);
}

function playThrows(draft: Draft, round: number, column: Column): GridRefused | void {
  const { game, board } = draft.match;
  const wait = game.wait(board);
  const throws = new Map<string, string>();
  const late: string[] = [];
  const missing: string[] = [];
  for (const [playerId, cell] of column) {
    if (isNoThrow(cell) || isConcession(cell)) continue;
    if (wait.kind !== 'THROW' || !wait.playerIds.has(playerId)) {
      const message =
        wait.kind === 'THROW'
          ? 'There is a throw here, but this player had conceded.'
          : 'There is a throw here, but the last round had been played. Only a challenge or a concession can follow.';
      return refuseCell(playerId, round, { code: 'THROW_AFTER_END', message });
    }
    const choice = game.readThrow(cell);
    if (!choice.ok) {
      const message = `"${cell.slice(0, 40)}" is not a throw. ${choice.error.message}`;
      return refuseCell(playerId, round, { code: choice.error.code, message });
    }
    throws.set(playerId, choice.value);
  }
  for (const playerId of inSeatOrder(draft.match, wait.playerIds)) {
    if (!throws.has(playerId)) (column.has(playerId) ? late : missing).push(playerId);
  }

  const result = wait.kind === 'THROW' ? game.score(board, throws) : null;
  // The opponent of a player who forfeits needs no throw.
  if (missing[0] !== undefined && (result || late.length === 0)) {
    const message = `This player is still in, but has no throw. Write ${NO_THROW} if they did not throw.`;
    return refuseCell(missing[0], round, { code: 'MISSING_THROW', message });
  }
  if (result) reveal(draft, throws, result);
  else draft.addAll(game.timeOut(board, late));
  moveOn(draft, 'EARLY');
}

function playChallenge(
  draft: Draft,
  challengers: string[],
  column: Column,
  lexicon: Lexicon,
): GridRefused | void {
  // "challenge" in both cells can be a challenge to CH and its answer, so each reading is tried.
  const readings = challengers.slice(0, 2).map((challengerId) => {
    const trial = new Draft(draft.match, draft.now);
    return { trial, refusal: challengeAndAnswer(trial, challengerId, column, lexicon) };
  });
  const [sound, second] = readings.filter(({ refusal }) => !refusal);
  if (sound && !second) return draft.addAll(sound.trial.events);
  if (!second && readings[0]?.refusal) return readings[0].refusal;
  const message = 'Both players challenge here. Keep only the challenge that came first.';
  return refuseCell(challengers[0] ?? '', currentRound(draft.match), {
    code: 'AMBIGUOUS_CHALLENGE',
    message,
  });
}

function challengeAndAnswer(
  draft: Draft,
  challengerId: string,
  column: Column,
  lexicon: Lexicon,
): GridRefused | void {
  const round = currentRound(draft.match);
  const unraised = move(draft, { type: 'Challenge', playerId: challengerId, round: round - 1, lexicon });
  if (unraised) return refuseCell(challengerId, round, unraised.error);
  if (isOver(draft.match)) return;

  const { game, board } = draft.match;
  const [playerId = ''] = game.wait(board).playerIds;
  const answer = column.get(playerId);
  const slip = move(draft, { type: 'Answer', playerId, answer: answer ?? '', lexicon });
  // In a room, the organizer is the judge of a sentence.
  if (!slip)
    return isOver(draft.match) ? undefined : move(draft, { type: 'JudgeGrammar', grammar: 'failed' });
  if (isConcession(answer)) draft.emit('PlayerConceded', { round, playerId });
  else if (answer === undefined || isNoThrow(answer)) draft.addAll(game.timeOut(board, [playerId]));
  else return refuseCell(playerId, round, slip.error);
  endIfDecided(draft);
}
