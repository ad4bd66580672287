import { Controller, Param, Query, Res } from '@nestjs/common';
import { badInput, type Context, Download, Reader, readAsOf, sendCsv } from '@throwdown/graphql';
import { type GameId, gameIdSchema } from '@throwdown/kernel';
import { LeagueBySlug, LeagueRevision, Players } from '@throwdown/leagues';
import type { Response } from 'express';
import { HISTORY_HEADER, HistoryRows, TABLE_HEADER, TableRows } from './csv-rows';
import { END_OF_TIME } from './histories';
import type { Ladder } from './rows';

type Asked = Readonly<Record<string, unknown>>;

function readGame({ game }: Asked): GameId {
  const { data } = gameIdSchema.safeParse(game);
  if (!data) throw badInput(`game must be one of ${gameIdSchema.options.join(', ')}.`);
  return data;
}

async function sendHistory(
  { query }: Context,
  response: Response,
  whose: string,
  of: Ladder & { playerId?: string },
): Promise<void> {
  const name = `${whose} ${of.game.toLowerCase()} rating history`;
  const revision = await query(LeagueRevision, of.leagueId);
  await sendCsv(response, { name, header: HISTORY_HEADER, revision }, () => query(HistoryRows, of));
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
    const table = { leagueId: league.id, game, asOf: readAsOf(asked['asOf']) ?? END_OF_TIME };
    const name = `${league.slug} ${game.toLowerCase()} ratings`;
    const revision = await context.query(LeagueRevision, league.id);
    await sendCsv(response, { name, header: TABLE_HEADER, revision }, async () => [
      await context.query(TableRows, table),
    ]);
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
    await sendHistory(context, response, league.slug, { leagueId: league.id, game });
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
    await sendHistory(context, response, name, { leagueId, game, playerId });
  }
}
