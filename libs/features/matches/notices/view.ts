import { type League, Leagues } from '@throwdown/leagues';
import type { Loader } from '@throwdown/notifications';
import { type Match, opponentOf } from '@throwdown/referee';
import { Matches } from '../matches';
import { seatIdsIn } from '../seating';
import { MatchTitles } from '../titles';

/** A match as one person's notice speaks of it. */
export interface SeenMatch {
  readonly matchId: string;
  readonly match: Match;
  /** Empty for someone who does not play in it. */
  readonly seatId: string;
  readonly title: string;
  /** Their opponent's name, in a match of two. */
  readonly opponent: string | null;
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
  const title = (await loader.load(MatchTitles, id))?.title ?? untitled;
  return { matchId: id, match, seatId, league, title, opponent, path: `/matches/${id}` };
}
