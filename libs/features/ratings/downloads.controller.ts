import { Controller, Get, Inject, Param, Query, Res } from '@nestjs/common';
import { refuseDownload, sendCsv } from '@throwdown/graphql';
import { gameIdSchema } from '@throwdown/kernel';
import { type League, LeagueBySlug, Players } from '@throwdown/leagues';
import { Platform } from '@throwdown/runtime';
import type { Response } from 'express';
import { z } from 'zod';
import { HISTORY_HEADER, historyRows, resultRows, RESULTS_HEADER, TABLE_HEADER, tableRows } from './csv-rows';
import { END_OF_TIME } from './histories';

const parameters = z.object({
  game: z.enum(gameIdSchema.options, `game must be one of ${gameIdSchema.options.join(', ')}.`),
  asOf: z.iso.datetime({ offset: true, error: 'asOf is written like 2027-03-28T21:55:00Z.' }).optional(),
});

function readParameters(query: unknown, response: Response): z.infer<typeof parameters> | undefined {
  const { data, error } = parameters.safeParse(query);
  if (error) refuseDownload(response, 400, error.issues.map(({ message }) => message).join(' '));
  return data;
}

@Controller()
export class RatingDownloadsController {
  constructor(@Inject(Platform) private readonly platform: Platform) {}

  @Get('leagues/:slug/ratings.csv')
  async ratings(
    @Param('slug') slug: string,
    @Query() query: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const league = await this.league(slug, response);
    const asked = league && readParameters(query, response);
    if (!league || !asked) return;
    const table = {
      leagueId: league.id,
      game: asked.game,
      asOf: asked.asOf ? Date.parse(asked.asOf) : END_OF_TIME,
    };
    await sendCsv(
      response,
      `${league.slug} ${asked.game.toLowerCase()} ratings`,
      TABLE_HEADER,
      tableRows(this.platform, table),
    );
  }

  @Get('leagues/:slug/rating-history.csv')
  async leagueHistory(
    @Param('slug') slug: string,
    @Query() query: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const league = await this.league(slug, response);
    const game = league && readParameters(query, response)?.game;
    if (!league || !game) return;
    const rows = historyRows(this.platform.db, { leagueId: league.id, game });
    await sendCsv(response, `${league.slug} ${game.toLowerCase()} rating history`, HISTORY_HEADER, rows);
  }

  @Get('players/:id/rating-history.csv')
  async playerHistory(
    @Param('id') id: string,
    @Query() query: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const [player] = id.includes('\0') ? [] : await this.platform.query(Players, [id]);
    if (!player) return refuseDownload(response, 404, 'There is no such player.');
    const game = readParameters(query, response)?.game;
    if (!game) return;
    const rows = historyRows(this.platform.db, { leagueId: player.leagueId, game }, player.id);
    await sendCsv(response, `${player.name} ${game.toLowerCase()} rating history`, HISTORY_HEADER, rows);
  }

  @Get('leagues/:slug/results.csv')
  async results(@Param('slug') slug: string, @Res() response: Response): Promise<void> {
    const league = await this.league(slug, response);
    if (league)
      await sendCsv(
        response,
        `${league.slug} results`,
        RESULTS_HEADER,
        resultRows(this.platform.db, league.id),
      );
  }

  private async league(slug: string, response: Response): Promise<League | undefined> {
    const [league] = slug.includes('\0') ? [] : await this.platform.query(LeagueBySlug, [slug]);
    if (!league) refuseDownload(response, 404, 'There is no such league.');
    return league ?? undefined;
  }
}
