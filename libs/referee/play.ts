import { type Judgement, type Move, type Refused, refuse } from '@throwdown/kernel';
import type { Command, PlayerCommand } from './commands';
import { commitmentTo } from './commitment';
import type { Draft } from './draft';
import { closeIfAllIn, endIfDecided, moveOn } from './flow';
import { currentRound, type Match, waitOf } from './match';
import { sayReady, takeBackReady } from './window/readiness';
import { acceptTime, askForTime, declineTime, proposeTime } from './window/times';

/** Why this player can do nothing more in the match, if they cannot. */
export function barToPlay(match: Match, playerId: string, field?: string): Refused | null {
  if (!match.seats.has(playerId)) return refuse('NOT_IN_MATCH', 'That player is not in this match.', field);
  const out = match.eliminations.get(playerId);
  if (out) return refuse('ELIMINATED', `That player went out in round ${out.round}.`, field);
  return match.concessions.has(playerId) ? refuse('CONCEDED', 'That player has conceded.', field) : null;
}

export function play(draft: Draft, command: PlayerCommand): Refused | void {
  const bar = barToPlay(draft.match, command.playerId);
  if (bar) return bar;
  if (draft.match.mode !== 'ONLINE') return refuse('NOT_ONLINE', "An organizer enters this match's throws.");

  switch (command.type) {
    case 'Throw':
      return seal(draft, command);
    case 'Ready':
      return sayReady(draft, command.playerId);
    case 'Unready':
      return takeBackReady(draft, command.playerId);
    case 'ProposeTime':
      return proposeTime(draft, command);
    case 'AcceptTime':
      return acceptTime(draft, command);
    case 'DeclineTime':
      return declineTime(draft, command.playerId);
    case 'AskForTime':
      return askForTime(draft, command);
    case 'Concede':
      draft.emit('PlayerConceded', { round: currentRound(draft.match), playerId: command.playerId });
      endIfDecided(draft);
      return closeIfAllIn(draft);
    default:
      return move(draft, command);
  }
}

export function move(draft: Draft, made: Move | Judgement): Refused | void {
  const events = draft.match.game.decide(draft.match.board, made);
  if (!events.ok) return events;
  if (events.value.length === 0) return;
  draft.addAll(events.value);
  moveOn(draft, 'CHALLENGE');
}

const NO_THROW_NOW = {
  READY: 'Play begins when both players are ready.',
  ANSWER: 'A challenge is waiting for its answer.',
  GRAMMAR: 'The answer to a challenge is being judged.',
  VERDICT: 'A verdict is waiting to be accepted.',
  REFEREE: 'A challenge is waiting for a referee.',
  LAST_CALL: 'The last round has been played, and it is last call.',
};

function seal(draft: Draft, command: Command<'Throw'>): Refused | void {
  const { playerId, round, choice: typed, salt, withoutAccount } = command;
  const { match } = draft;
  const kind = waitOf(match)?.kind;
  if (kind && kind !== 'THROW') return refuse('NO_OPEN_ROUND', NO_THROW_NOW[kind]);
  if (round !== currentRound(match))
    return refuse('WRONG_ROUND', `Round ${currentRound(match)} is open.`, 'round');
  const read = match.game.readThrow(typed);
  if (!read.ok) return read;

  const { matchId } = match.terms;
  const choice = read.value;
  draft.add({
    type: 'ThrowSealed',
    data: { matchId, round, playerId, commitment: commitmentTo({ matchId, round, playerId, choice, salt }) },
    secret: withoutAccount ? { choice, salt, withoutAccount } : { choice, salt },
  });
  closeIfAllIn(draft);
}
