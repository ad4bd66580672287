import { unwrap, type Lexicon } from '@throwdown/kernel';
import type { Random } from '@throwdown/random';
import {
  currentRound,
  matchDecider,
  seatViewOf,
  waitOf,
  type Match,
  type MatchAction,
  type MatchState,
} from '@throwdown/referee';
import { wordMove, type WordPlayer } from './move';

/** Plays a match to its end under the real referee, with no server. The players' ids are their keys. */
export function playWordMatch(
  players: Readonly<Record<string, WordPlayer>>,
  target: number,
  lexicon: Lexicon,
  random: Random,
): Match {
  const playerIds = Object.keys(players);
  let match = act(null, {
    type: 'Start',
    setup: { matchId: 'sparring', game: 'WORD_RPS', playerIds, settings: { target } },
  });
  const textOf = (id = ''): string => seatViewOf(match, id).text ?? '';
  const needOf = (id = ''): number => target - (seatViewOf(match, id).points ?? 0);

  while (!match.outcome) {
    for (const [playerId, player] of Object.entries(players)) {
      const wait = waitOf(match);
      if (
        !wait?.playerIds.has(playerId) ||
        (wait.kind !== 'THROW' && wait.kind !== 'ANSWER' && wait.kind !== 'LAST_CALL') ||
        (wait.kind === 'THROW' && match.sealed.has(playerId))
      )
        continue;
      const otherId = playerIds.find((id) => id !== playerId);
      const needs = [needOf(playerId), needOf(otherId)] as const;
      const view = { mine: textOf(playerId), theirs: textOf(otherId), needs, lexicon };
      const move = wordMove(player, wait.kind, view, random);
      const round = move.type === 'Throw' ? currentRound(match) : match.rounds.size;
      const details = { playerId, round, lexicon, salt: '0'.repeat(32) };
      match = act(match, { ...move, ...details });
    }
  }
  return match;
}

function act(before: MatchState, action: MatchAction): Match {
  const events = unwrap(matchDecider.decide({ ...action, now: 0 }, before));
  const after = events.reduce((state, event) => matchDecider.evolve(state, event, 0), before);
  if (!after) throw new Error('The match did not start.');
  return after;
}
