import { type Duel, endOfRace, evolveDuel, leaderOf } from '@throwdown/game-basics';
import type { MatchEvent, MatchEventOf, Wait } from '@throwdown/kernel';

export type Challenge = MatchEventOf<'ChallengeRaised'>['data'];

export interface WordBoard extends Duel {
  readonly defence: 'ANSWER' | 'AUTOMATIC';
  /** A challenge covers the whole text, and is answered with a sentence. */
  readonly sentences: boolean;
  /** Each player's revealed throws. */
  readonly texts: Readonly<Record<string, string>>;
  readonly challenge: Challenge | null;
  readonly answer: string | null;
  readonly proposal: MatchEventOf<'VerdictProposed'>['data'] | null;
  readonly refereeCalled: boolean;
  /** Who may still challenge, once the last round has been played. */
  readonly lastCall: readonly string[] | null;
}

export function textOf(board: WordBoard, playerId: string): string {
  return board.texts[playerId] ?? '';
}

function loserOf(parties: Pick<Challenge, 'challengerId' | 'challengedId'>, stands: boolean): string {
  return stands ? parties.challengerId : parties.challengedId;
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
    case 'ChallengeAnswered':
      return { ...board, answer: data.answer };
    case 'VerdictProposed':
      return { ...board, proposal: data };
    case 'RefereeCalled':
      return { ...board, refereeCalled: true };
    case 'ChallengeRuled':
      return { ...board, defeat: { ending: 'CHALLENGE', loserIds: [loserOf(data, data.stands)] } };
    case 'PlayerConceded':
      // To concede last call is to accept the score, which may be level.
      if (!board.lastCall?.includes(data.playerId)) return evolveDuel(board, event);
      return { ...board, lastCall: board.lastCall.filter((id) => id !== data.playerId) };
    default:
      return evolveDuel(board, event);
  }
}

export function wait({ challenge, answer, proposal, refereeCalled, lastCall, terms }: WordBoard): Wait {
  if (refereeCalled) return { kind: 'REFEREE', playerIds: new Set() };
  if (challenge && proposal)
    return { kind: 'VERDICT', playerIds: new Set([loserOf(challenge, proposal.stands)]) };
  if (answer !== null) return { kind: 'GRAMMAR', playerIds: new Set() };
  if (challenge) return { kind: 'ANSWER', playerIds: new Set([challenge.challengedId]) };
  if (lastCall) return { kind: 'LAST_CALL', playerIds: new Set(lastCall) };
  return { kind: 'THROW', playerIds: new Set(terms.playerIds) };
}
