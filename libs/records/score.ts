import { type GameId, type Lexicon, ok, type Result } from '@throwdown/kernel';
import {
  anteChangeOf,
  formatDividend,
  inSeatOrder,
  isOver,
  type Match,
  seatViewOf,
} from '@throwdown/referee';
import type { GameRecord } from './read-record';
import { refereeRecord } from './referee-record';

/** What a record comes to, by players' names. `throwdown score --json` prints it, so keys may only be added. */
export interface Scorecard extends Pick<
  GameRecord,
  'title' | 'coordinator' | 'startedOn' | 'endedOn' | 'rated'
> {
  readonly game: GameId;
  readonly winner: string | null;
  readonly finished: boolean;
  readonly ending: string | null;
  /** In a game played for antes. */
  readonly rounds?: readonly { readonly dividend: string; readonly eliminated: readonly string[] }[];
  readonly changes?: Readonly<Record<string, string>>;
  /** In a game played for points. */
  readonly points?: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
}

export function scoreRecord(record: GameRecord, lexicon: Lexicon): Result<Scorecard> {
  const playerIds = record.players.map((player) => player.name);
  const refereed = refereeRecord(record, { matchId: 'record', playerIds, lexicon, startedAt: 0, endedAt: 0 });
  if (!refereed.ok) return refereed;
  const { match, warnings } = refereed.value;
  const { game, title, coordinator, startedOn, endedOn, rated } = record;
  return ok({
    game,
    winner: match.outcome?.winnerId ?? null,
    ...(match.game.ratingSystem === 'ANTES' ? antesOf(match) : pointsOf(match)),
    warnings,
    finished: isOver(match),
    ending: match.outcome?.ending ?? null,
    rated,
    title,
    coordinator,
    startedOn,
    endedOn,
  });
}

function antesOf(match: Match): Pick<Scorecard, 'rounds' | 'changes'> {
  const rounds = match.rounds.toArray().map(({ number, dividend }) => ({
    dividend: dividend ? formatDividend(dividend) : '',
    eliminated: inSeatOrder(match, { has: (id) => match.eliminations.get(id)?.round === number }),
  }));
  const changes = match.terms.playerIds.map((id) => [id, anteChangeOf(match, id)?.toFraction() ?? '0']);
  return { rounds, changes: Object.fromEntries(changes) };
}

function pointsOf(match: Match): Pick<Scorecard, 'points'> {
  return {
    points: Object.fromEntries(match.terms.playerIds.map((id) => [id, seatViewOf(match, id).points ?? 0])),
  };
}
