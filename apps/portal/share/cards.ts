import type { Operation } from '@/api/operation';
import {
  FamePreviewQuery,
  LeaguePreviewQuery,
  MatchPreviewQuery,
  PlayerHonoursQuery,
  type PlayerNameFragment,
  PlayerPageQuery,
  PuzzlePreviewQuery,
  RatingsPreviewQuery,
  SeasonPreviewQuery,
  StagePreviewCardQuery,
} from '@/generated/graphql';
import { placeName } from '@/honours/medal';
import { matchName, phaseName, report } from '@/match/wording';
import { FORMATS } from '@/season/formats';
import { seasonPhase, stagePhase } from '@/season/wording';
import { count, dayText, decimal, ordinal } from '@/ui/format';
import { GAME_LIST, gameOfSlug, GAMES, ratingText } from '@/ui/games';

export interface CardRow {
  rank?: number;
  playerId?: string;
  name: string;
  /** Throws of Word RPS, drawn as tiles. */
  letters?: string;
  figure: string;
  faint?: boolean;
}

/** All that a link preview shows. */
export interface Card {
  league: string;
  kicker: string;
  title: string;
  /** Whose avatar goes beside the title. */
  playerId?: string;
  rows: CardRow[];
}

export type Ask = <Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

/** Null if there is no such thing, or none that a stranger may see. */
type Reader = (ask: Ask, id: string, game?: string) => Promise<Card | null>;

const MOST_ROWS = 5;
const LAST_LETTERS = 8;

function rowOf(player: PlayerNameFragment, figure: string, rank?: number): CardRow {
  return { rank, playerId: player.id, name: player.name, figure };
}

const match: Reader = async (ask, id) => {
  const { match } = await ask(MatchPreviewQuery, { id });
  if (!match) return null;
  const { winner, playerCount, remainingCount, closedRoundCount } = match;
  const { name, twoPlayers } = GAMES[match.game];
  const head = {
    league: match.league.name,
    kicker: `${name} · ${phaseName(match)}`,
    title: matchName(match),
  };
  if (twoPlayers) {
    const rows = match.seats.nodes.map(({ player, points, text }) => ({
      ...rowOf(player, String(points ?? 0)),
      letters: text?.slice(-LAST_LETTERS),
      faint: winner !== null && winner.id !== player.id,
    }));
    return { ...head, title: match.finished ? report(match).slice(0, -1) : head.title, rows };
  }
  const field = playerCount.toLocaleString('en');
  const standing = winner
    ? rowOf(winner, `1st of ${field}`)
    : { name: 'Still in', figure: `${remainingCount.toLocaleString('en')} of ${field}` };
  return {
    ...head,
    rows: [standing, { name: 'Rounds played', figure: String(closedRoundCount), faint: true }],
  };
};

const player: Reader = async (ask, id) => {
  const [{ player }, won] = await Promise.all([
    ask(PlayerPageQuery, { id }),
    ask(PlayerHonoursQuery, { id }),
  ]);
  if (!player) return null;
  const honours = won.player?.honours.nodes.toSorted((a, b) => a.place - b.place) ?? [];
  const played = player.ratings.reduce((sum, rating) => sum + rating.played, 0);
  return {
    league: player.league.name,
    kicker: played > 0 ? count(played, 'rated match', 'rated matches') : 'Not rated yet',
    title: player.name,
    playerId: player.id,
    rows: [
      ...player.ratings.map(({ game, rank, value }) => ({
        name: `${ordinal(rank)} in ${GAMES[game].name}`,
        figure: ratingText(game, value),
      })),
      ...honours.map((honour) => ({ name: honour.name, figure: placeName(honour) })),
    ].slice(0, MOST_ROWS),
  };
};

const stage: Reader = async (ask, id) => {
  const { stage } = await ask(StagePreviewCardQuery, { id });
  if (!stage) return null;
  const { pointsText } = FORMATS[stage.format];
  return {
    league: stage.season.league.name,
    kicker: `${stage.season.name} · ${stagePhase(stage)}`,
    title: stage.name,
    rows: stage.standings.nodes.map(({ player, points, rank }) => rowOf(player, pointsText(points), rank)),
  };
};

const season: Reader = async (ask, id) => {
  const { season } = await ask(SeasonPreviewQuery, { id });
  if (!season) return null;
  const { podium, standings, stages } = season;
  const [only] = stages;
  const head = { league: season.league.name, kicker: seasonPhase(season), title: season.name };
  if (podium.length > 0)
    return { ...head, rows: podium.slice(0, MOST_ROWS).map((each) => rowOf(each.player, placeName(each))) };
  if (only && stages.length === 1) return { ...head, rows: (await stage(ask, only.id))?.rows ?? [] };
  return {
    ...head,
    rows: standings.nodes.map(({ player, points, rank }) => rowOf(player, decimal(points, 1), rank)),
  };
};

const ratings: Reader = async (ask, slug, wanted) => {
  const { league } = await ask(RatingsPreviewQuery, { slug });
  if (!league) return null;
  const game =
    gameOfSlug(wanted) ?? GAME_LIST.find((each) => league[each].totalCount > 0) ?? 'DIPLOMATIC_RPS';
  const top = league[game].nodes.slice(0, MOST_ROWS);
  const rows = top.map(({ player, value, rank }) => rowOf(player, ratingText(game, value), rank));
  return { league: league.name, kicker: 'Ratings', title: GAMES[game].name, rows };
};

const fame: Reader = async (ask, slug) => {
  const { league } = await ask(FamePreviewQuery, { slug });
  if (!league) return null;
  const rows = league.hallOfFame.nodes.map(({ player, rank, titles, seconds, thirds }) =>
    rowOf(player, titles > 0 ? count(titles, 'title') : count(seconds + thirds, 'podium'), rank),
  );
  return { league: league.name, kicker: 'Titles and records', title: 'Hall of fame', rows };
};

const league: Reader = async (ask, slug) => {
  const seasonId = (await ask(LeaguePreviewQuery, { slug })).league?.currentSeason?.id;
  return seasonId ? season(ask, seasonId) : ratings(ask, slug);
};

const puzzle: Reader = async (ask, day) => {
  const { fragment, opponentFragment, pointsNeeded } = (await ask(PuzzlePreviewQuery, { day })).dailyPuzzle;
  return {
    league: 'Throwdown',
    kicker: `The Word RPS puzzle of ${dayText(day)}`,
    title: 'Which letter wins for certain?',
    rows: [
      { name: 'They need 1 point', letters: opponentFragment, figure: '?' },
      { name: `You need ${pointsNeeded}`, letters: fragment, figure: '?' },
    ],
  };
};

/** By the first segment after `/previews`. */
export const CARDS = { match, player, stage, season, ratings, fame, league, puzzle };
