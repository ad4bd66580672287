import { Controller, Param, Query, Res } from '@nestjs/common';
import { fixturesOf, playersOf } from '@throwdown/competition';
import { asCsvFile, BYTE_ORDER_MARK, type Context, Download, readAsOf, Reader } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import type { Response } from 'express';
import { Seasons } from '../season/season-queries';
import { fixtureView, PlayerStages, SeasonStages, Stages, type StageView } from '../stage/stage-queries';
import { detailsOf, SeasonStandings, StageStandings } from '../standings/queries';
import { datedFixtures, writeFeed } from './calendar-feed';
import { ROUTES } from './routes';
import { type Names, seasonCsv, stageCsv } from './standings-csv';

@Controller()
export class SeasonDownloadsController {
  @Download(ROUTES.seasonCalendar(':id'))
  async seasonCalendar(
    @Reader() context: Context,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const { name } = await context.require(Seasons, id, 'season');
    const started = (await context.load(SeasonStages, id)).filter(({ state }) => state.status !== 'DRAFT');
    response.type('text/calendar').send(await feedOf(context, name, started, null));
  }

  @Download(ROUTES.playerCalendar(':id'))
  async playerCalendar(
    @Reader() context: Context,
    @Param('id') askedId: string,
    @Res() response: Response,
  ): Promise<void> {
    const { id, leagueId, name } = await context.require(Players, askedId, 'player');
    const views = await context.load(PlayerStages, { id, leagueId });
    response.type('text/calendar').send(await feedOf(context, `Fixtures of ${name}`, views, id));
  }

  @Download(ROUTES.stageStandings(':id'))
  async stageStandings(
    @Reader() context: Context,
    @Param('id') id: string,
    @Query('asOf') asOf: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const view = await context.require(Stages, id, 'stage');
    const { rows } = await context.load(StageStandings, {
      id,
      leagueId: view.leagueId,
      asOf: readAsOf(asOf),
    });
    const details = await Promise.all(rows.map((row) => detailsOf(row, context)));
    const names = await namesOf(context, rows);
    asCsvFile(response, `${view.name} standings`).send(
      BYTE_ORDER_MARK + stageCsv(view, rows, details, names),
    );
  }

  @Download(ROUTES.seasonStandings(':id'))
  async seasonStandings(
    @Reader() context: Context,
    @Param('id') id: string,
    @Query('asOf') asOf: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const { name, leagueId } = await context.require(Seasons, id, 'season');
    const { rows } = await context.load(SeasonStandings, { id, leagueId, asOf: readAsOf(asOf) });
    const views = await context.load(SeasonStages, id);
    const names = await namesOf(context, rows);
    asCsvFile(response, `${name} standings`).send(BYTE_ORDER_MARK + seasonCsv(views, rows, names));
  }
}

async function feedOf(
  context: Context,
  name: string,
  views: readonly StageView[],
  playerId: string | null,
): Promise<string> {
  const all = views.flatMap((view) =>
    fixturesOf(view.state, { playerId }).map((fixture) => fixtureView(view, fixture)),
  );
  const fixtures = datedFixtures(all, context.now());
  const sides = fixtures.flatMap(({ fixture }) => playersOf(fixture.sides).map((id) => ({ playerId: id })));
  const names = await namesOf(context, sides);
  return writeFeed({ name, fixtures, names, addressOf: context.link });
}

async function namesOf({ load }: Context, rows: readonly { playerId: string }[]): Promise<Names> {
  const playerIds = new Set(rows.map(({ playerId }) => playerId));
  const named = async (id: string): Promise<[string, string]> => [id, (await load(Players, id))?.name ?? ''];
  return new Map(await Promise.all(Array.from(playerIds, named)));
}
