import { type Duel, endOfRace, evolveDuel, leaderOf } from '@throwdown/game-basics';
import type { MatchEvent, MatchEventOf, Wait } from '@throwdown/kernel';

export interface WordBoard extends Duel {
  readonly defence: 'ANSWER' | 'AUTOMATIC';
  /** Each player's revealed throws. */
  readonly texts: Readonly<Record<string, string>>;
  readonly challenge: MatchEventOf<'ChallengeRaised'>['data'] | null;
  /** Who may still challenge, once the last round has been played. */
  readonly lastCall: readonly string[] | null;
}

export function textOf(board: WordBoard, playerId: string): string {
  return board.texts[playerId] ?? '';
}

export function evolve(board: WordBoard, event: MatchEvent): WordBoard {
  const { type, data } = event;
  switch (type) {
    case 'ThrowRevealed':
      return {
        ...board,
        texts: { ...board.texts, [data.playerId]: textOf(board, data.playerId) + data.choice },
      };
    case 'RoundClosed': {
      const next = evolveDuel(board, event);
      if (!endOfRace(next)) return next;
      return { ...next, lastCall: next.terms.playerIds.filter((id) => id !== leaderOf(next)) };
    }
    case 'ChallengeRaised':
      return { ...board, challenge: data, lastCall: null };
    case 'ChallengeRuled': {
      const loserId = data.stands ? data.challengerId : data.challengedId;
      return { ...board, defeat: { ending: 'CHALLENGE', loserIds: [loserId] } };
    }
    case 'PlayerConceded':
      // To concede last call is to accept the score, which may be level.
      if (!board.lastCall?.includes(data.playerId)) return evolveDuel(board, event);
      return { ...board, lastCall: board.lastCall.filter((id) => id !== data.playerId) };
    default:
      return evolveDuel(board, event);
  }
}

export function wait({ challenge, lastCall, terms }: WordBoard): Wait {
  if (challenge) return { kind: 'ANSWER', playerIds: new Set([challenge.challengedId]) };
  if (lastCall) return { kind: 'LAST_CALL', playerIds: new Set(lastCall) };
  return { kind: 'THROW', playerIds: new Set(terms.playerIds) };
}
