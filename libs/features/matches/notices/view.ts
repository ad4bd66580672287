import { type League, Leagues } from '@throwdown/leagues';
import type { Loader } from '@throwdown/notifications';
import { type Match, opponentOf } from '@throwdown/referee';
import { Hook } from '@throwdown/runtime';
import { Matches } from '../matches';
import { seatIdsIn } from '../seating';
import { MatchTitles } from '../titles';

/** Gives the numbered table at which a match is played, if the feature that started it has one. */
export const whereMatchIsPlayed = new Hook<(loader: Loader, match: Match) => Promise<number | undefined>>();

/** A match as one person's notice speaks of it. */
export interface SeenMatch {
  readonly matchId: string;
  readonly match: Match;
  /** Empty for someone who does not play in it. */
  readonly seatId: string;
  readonly title: string;
  /** Their opponent's name, in a match of two. */
  readonly opponent: string | null;
  /** Such as " at table 3", to follow other words. Empty if it has no numbered table. */
  readonly atTable: string;
  readonly league: League;
  readonly path: string;
}

export async function seeMatch(
  loader: Loader,
  matchId: string | null,
  playerId: string | null,
): Promise<SeenMatch | null> {
  const loaded = matchId === null ? null : await loader.load(Matches, matchId);
  const league = loaded && (await loader.load(Leagues, loaded.leagueId));
  if (!loaded || !league) return null;
  const { id, state: match } = loaded;
  const [seatId = ''] = playerId === null ? [] : await seatIdsIn(loader.platform.db, match, [playerId]);
  const opponentId = match.seats.has(seatId) ? opponentOf(match, seatId) : undefined;
  const opponent = opponentId ? await loader.nameOf(opponentId) : null;
  const untitled = opponent ? `${match.game.name} against ${opponent}` : match.game.name;
  const atTable = await sayTable(loader, match);
  const title = ((await loader.load(MatchTitles, id))?.title ?? untitled) + atTable;
  return { matchId: id, match, seatId, league, title, opponent, atTable, path: `/matches/${id}` };
}

async function sayTable(loader: Loader, match: Match): Promise<string> {
  for (const find of whereMatchIsPlayed.listeners(loader.platform)) {
    const table = await find(loader, match);
    if (table !== undefined) return ` at table ${table}`;
  }
  return '';
}
