import type { Lexicon, MatchEvent, MatchEventOf } from '@throwdown/kernel';
import type { Challenge } from './board';

type Ruling = MatchEventOf<'ChallengeRuled'>['data'];

export function ruling(
  { matchId, challengerId, challengedId }: Challenge,
  {
    stands,
    basis,
    word = null,
    dictionaryVersion = null,
  }: Pick<Ruling, 'stands' | 'basis'> & Partial<Ruling>,
): MatchEvent {
  return {
    type: 'ChallengeRuled',
    data: { matchId, challengerId, challengedId, word, stands, basis, dictionaryVersion },
  };
}

export function lookedUp(challenge: Challenge, word: string, stands: boolean, lexicon: Lexicon): MatchEvent {
  return ruling(challenge, { stands, basis: 'DICTIONARY', word, dictionaryVersion: lexicon.version });
}
