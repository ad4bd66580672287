import { HANDS, readHand } from '@throwdown/game-basics';
import {
  type Ending,
  type Game,
  type MatchEvent,
  MAX_MATCH_PLAYERS,
  type Outcome,
  refuse,
  type RoundResult,
} from '@throwdown/kernel';
import { Set } from 'immutable';
import { z } from 'zod';
import { losingHands } from './losing-hands';

const DIPLOMATIC_ROUND_LIMIT = 100;
const SILENT_ROUND_LIMIT = 3;

interface DiplomaticBoard {
  readonly rated: boolean;
  /** Still in, and have not conceded. */
  readonly playing: Set<string>;
  /** Have conceded, and go out when the round closes. */
  readonly conceding: Set<string>;
  readonly rounds: number;
  /** How many of the latest rounds in a row had no throw. */
  readonly silentRounds: number;
  readonly allConceded: boolean;
}

function evolve(board: DiplomaticBoard, { type, data }: MatchEvent): DiplomaticBoard {
  switch (type) {
    case 'PlayerConceded':
    case 'PlayerForfeited':
      return {
        ...board,
        playing: board.playing.delete(data.playerId),
        conceding: board.conceding.add(data.playerId),
      };
    case 'PlayerEliminated':
      return {
        ...board,
        playing: board.playing.delete(data.playerId),
        conceding: board.conceding.delete(data.playerId),
      };
    case 'RoundClosed':
      return {
        ...board,
        rounds: data.round,
        silentRounds: Object.keys(data.tally).length === 0 ? board.silentRounds + 1 : 0,
        allConceded: board.playing.size === 0,
      };
    default:
      return board;
  }
}

function score({ playing, conceding }: DiplomaticBoard, throws: ReadonlyMap<string, string>): RoundResult {
  const tally: Record<string, number> = {};
  for (const hand of throws.values()) tally[hand] = (tally[hand] ?? 0) + 1;
  const losing: readonly string[] = losingHands(tally);

  const eliminated: RoundResult['eliminated'][number][] = [];
  // If all who are left concede, there is nobody to take their antes: they draw.
  if (playing.size > 0) for (const playerId of conceding) eliminated.push({ playerId, cause: 'CONCESSION' });
  if (throws.size > 0) {
    for (const playerId of playing) {
      const hand = throws.get(playerId);
      if (hand === undefined) eliminated.push({ playerId, cause: 'NO_THROW' });
      else if (losing.includes(hand)) eliminated.push({ playerId, cause: 'THROW' });
    }
  }
  const survivors = playing.size + conceding.size - eliminated.length;
  return { eliminated, dividend: { eliminated: eliminated.length, survivors }, scorerId: null };
}

function outcome(board: DiplomaticBoard): Outcome | null {
  const ended = (ending: Ending, winnerId: string | null = null): Outcome => ({
    ending,
    winnerId,
    rated: board.rated,
    scores: [],
    target: null,
  });
  if (board.allConceded) return ended('CONCESSION');
  if (board.playing.size === 1 && board.conceding.size === 0)
    return ended('PLAYED_OUT', board.playing.first());
  if (board.silentRounds >= SILENT_ROUND_LIMIT) return ended('ABANDONED');
  return board.rounds >= DIPLOMATIC_ROUND_LIMIT ? ended('ROUND_LIMIT') : null;
}

export const diplomaticRps: Game<DiplomaticBoard> = {
  id: 'DIPLOMATIC_RPS',
  name: 'Diplomatic RPS',
  rulesVersion: 1,
  ratingSystem: 'ANTES',
  players: { min: 2, max: MAX_MATCH_PLAYERS },
  choices: HANDS,
  settings: z.strictObject({ publishTeams: z.boolean().default(false) }),
  bargaining: true,

  readThrow: readHand,
  handOf: (choice) => choice,
  begin: ({ rated, playerIds }) => ({
    rated,
    playing: Set(playerIds),
    conceding: Set(),
    rounds: 0,
    silentRounds: 0,
    allConceded: false,
  }),
  evolve,
  wait: (board) => ({ kind: 'THROW', playerIds: board.playing }),
  score,
  decide: () => refuse('NOT_IN_THIS_GAME', 'Diplomatic RPS has no challenges.'),
  // Every round can be scored, since a No Throw is part of the game.
  timeOut: () => [],
  outcome,
  target: () => null,
  view: () => ({}),
};
