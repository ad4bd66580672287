import { Controller, Param, Query, Res } from '@nestjs/common';
import { fixturesOf, playersOf } from '@throwdown/competition';
import { asCsvFile, badInput, BYTE_ORDER_MARK, type Context, Download, Reader } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import type { Response } from 'express';
import { z } from 'zod';
import { Seasons } from '../season/season-queries';
import { fixtureView, PlayerStages, SeasonStages, Stages, type StageView } from '../stage/stage-queries';
import { detailsOf, SeasonStandings, StageStandings } from '../standings/queries';
import { datedFixtures, writeFeed } from './calendar-feed';
import { ROUTES } from './routes';
import { seasonCsv, stageCsv } from './standings-csv';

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
      asOf: readInstant(asOf),
    });
    const details = await Promise.all(rows.map((row) => detailsOf(row, context)));
    const names = await namesOf(
      context,
      rows.map(({ playerId }) => playerId),
    );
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
    const { rows } = await context.load(SeasonStandings, { id, leagueId, asOf: readInstant(asOf) });
    const views = await context.load(SeasonStages, id);
    const names = await namesOf(
      context,
      rows.map(({ playerId }) => playerId),
    );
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
  const names = await namesOf(
    context,
    fixtures.flatMap(({ fixture }) => playersOf(fixture.sides)),
  );
  return writeFeed({ name, fixtures, names, addressOf: context.link });
}

async function namesOf({ load }: Context, playerIds: readonly string[]): Promise<Map<string, string>> {
  const named = async (id: string): Promise<[string, string]> => [id, (await load(Players, id))?.name ?? ''];
  return new Map(await Promise.all(Array.from(new Set(playerIds), named)));
}

function readInstant(asOf: unknown): number | null {
  if (asOf === undefined) return null;
  const { data } = z.iso.datetime({ offset: true }).safeParse(asOf);
  if (data === undefined) throw badInput('asOf is written like 2027-03-28T21:55:00Z.');
  return Date.parse(data);
}
