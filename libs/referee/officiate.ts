import { type Refused, refuse } from '@throwdown/kernel';
import { type GridRefused, isEmpty, playColumn } from './records/column';
import type { Command } from './commands';
import type { Draft } from './draft';
import { closeIfAllIn, end, endIfDecided } from './flow';
import { currentRound, inSeatOrder } from './match';
import { barToPlay } from './play';
import { statedOutcome } from './results';

export function forfeit(draft: Draft, { playerIds, author }: Command<'Forfeit'>): Refused | void {
  const { match } = draft;
  if (playerIds.length === 0) return refuse('TOO_FEW_PLAYERS', 'Say who forfeits.', 'playerIds');
  for (const playerId of playerIds) {
    const bar = barToPlay(match, playerId, 'playerIds');
    if (bar) return bar;
  }
  for (const playerId of inSeatOrder(match, new Set(playerIds))) {
    draft.emit('PlayerForfeited', { round: currentRound(match), playerId, author });
  }
  endIfDecided(draft);
  closeIfAllIn(draft);
}

export function enterRound(
  draft: Draft,
  { round, entries, lexicon, author }: Command<'EnterRound'>,
): GridRefused | void {
  const { match } = draft;
  if (match.mode === 'ONLINE')
    return refuse('PLAYED_ONLINE', 'The players of this match make their own throws.');
  if (match.challenge) return refuse('NEEDS_RULING', 'A referee was called: rule on the challenge.');
  if (round !== currentRound(match))
    return refuse('WRONG_ROUND', `Round ${currentRound(match)} is next.`, 'round');
  if (entries.some(({ playerId }) => !match.seats.has(playerId))) {
    return refuse('NOT_IN_MATCH', 'An entry is for a player who is not in this match.', 'entries');
  }
  if (new Set(entries.map(({ playerId }) => playerId)).size < entries.length) {
    return refuse('DUPLICATE_PLAYER', 'A player has two entries.', 'entries');
  }
  draft.emit('RoundEntered', { round, author });
  const column = new Map(
    entries.flatMap(({ playerId, entry }) => (isEmpty(entry) ? [] : [[playerId, entry]])),
  );
  return playColumn(draft, round, column, lexicon);
}

export function recordResult(
  draft: Draft,
  { result, author, playedAt, byPlayers }: Command<'RecordResult'>,
): Refused | void {
  if (byPlayers && !draft.match.terms.selfReport)
    return refuse('NOT_SELF_REPORTED', 'The players of this match do not report its result.');
  const outcome = statedOutcome(draft.match, result);
  if (!outcome.ok) return outcome;
  if (playedAt !== undefined && playedAt < (draft.match.rounds.last()?.closedAt ?? playedAt))
    return refuse('INVALID_DATE', 'A round of this match was played after that day.', 'playedOn');
  draft.emit('ResultRecorded', { author, ...(byPlayers && { byPlayers }) });
  draft.playedAt = playedAt ?? null;
  end(draft, outcome.value);
}
