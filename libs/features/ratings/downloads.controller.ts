import { Controller, Param, Query, Res } from '@nestjs/common';
import { badInput, type Context, Download, Reader, readAsOf, sendCsv } from '@throwdown/graphql';
import { type GameId, gameIdSchema } from '@throwdown/kernel';
import { LeagueBySlug, Players } from '@throwdown/leagues';
import type { Response } from 'express';
import { HISTORY_HEADER, HistoryRows, RESULTS_HEADER, ResultRows, TABLE_HEADER, TableRows } from './csv-rows';
import { END_OF_TIME } from './histories';

type Asked = Readonly<Record<string, unknown>>;

function readGame({ game }: Asked): GameId {
  const { data } = gameIdSchema.safeParse(game);
  if (!data) throw badInput(`game must be one of ${gameIdSchema.options.join(', ')}.`);
  return data;
}

@Controller()
export class RatingDownloadsController {
  @Download('leagues/:slug/ratings.csv')
  async ratings(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Query() asked: Asked,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    const game = readGame(asked);
    const rows = await context.query(TableRows, {
      leagueId: league.id,
      game,
      asOf: readAsOf(asked['asOf']) ?? END_OF_TIME,
    });
    await sendCsv(response, `${league.slug} ${game.toLowerCase()} ratings`, TABLE_HEADER, [rows]);
  }

  @Download('leagues/:slug/rating-history.csv')
  async leagueHistory(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Query() asked: Asked,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    const game = readGame(asked);
    const rows = await context.query(HistoryRows, { leagueId: league.id, game });
    await sendCsv(response, `${league.slug} ${game.toLowerCase()} rating history`, HISTORY_HEADER, rows);
  }

  @Download('players/:id/rating-history.csv')
  async playerHistory(
    @Reader() context: Context,
    @Param('id') id: string,
    @Query() asked: Asked,
    @Res() response: Response,
  ): Promise<void> {
    const { id: playerId, leagueId, name } = await context.require(Players, id, 'player');
    const game = readGame(asked);
    const rows = await context.query(HistoryRows, { leagueId, game, playerId });
    await sendCsv(response, `${name} ${game.toLowerCase()} rating history`, HISTORY_HEADER, rows);
  }

  @Download('leagues/:slug/results.csv')
  async results(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    const rows = await context.query(ResultRows, league.id);
    await sendCsv(response, `${league.slug} results`, RESULTS_HEADER, rows);
  }
}
