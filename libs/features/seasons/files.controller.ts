import {
  BadRequestException,
  Controller,
  Get,
  Inject,
  NotFoundException,
  Param,
  Query,
  Res,
} from '@nestjs/common';
import { Players } from '@throwdown/leagues';
import { Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import type { Response } from 'express';
import { z } from 'zod';
import { ROUTES } from './addresses';
import { datedFixtures, writeFeed } from './calendar-feed';
import { playersOf } from './fixture';
import { fixturesOf } from './rounds';
import { Seasons } from './season-queries';
import { PlayerStages, SeasonStages, Stages, type StageView } from './stage-queries';
import { overallAsOf, standingsOf } from './standing-view';
import { seasonCsv, stageCsv } from './standings-csv';

const BYTE_ORDER_MARK = '\uFEFF';

/** Calendar feeds and downloads. Like every read of a league they need no sign-in. */
@Controller()
export class SeasonFilesController {
  constructor(@Inject(Platform) private readonly platform: Platform) {}

  @Get(ROUTES.seasonCalendar)
  async seasonCalendar(@Param('id') id: string, @Res() response: Response): Promise<void> {
    const season = found(await this.platform.query(Seasons, [checked(id)]), 'season');
    const [views = []] = await this.platform.query(SeasonStages, [id]);
    const started = views.filter(({ sheet }) => sheet.stage.status !== 'DRAFT');
    await this.sendFeed(response, season.name, started, null);
  }

  @Get(ROUTES.playerCalendar)
  async playerCalendar(@Param('id') id: string, @Res() response: Response): Promise<void> {
    const player = found(await this.platform.query(Players, [checked(id)]), 'player');
    const [views = []] = await this.platform.query(PlayerStages, [player]);
    await this.sendFeed(response, `Fixtures of ${player.name}`, views, player.id);
  }

  @Get(ROUTES.stageStandings)
  async stageStandings(
    @Param('id') id: string,
    @Query('asOf') asOf: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const view = found(await this.platform.query(Stages, [checked(id)]), 'stage');
    const rows = standingsOf(view.sheet, readInstant(asOf));
    sendCsv(
      response,
      view.name,
      stageCsv(view, rows, await this.namesOf(rows.map(({ playerId }) => playerId))),
    );
  }

  @Get(ROUTES.seasonStandings)
  async seasonStandings(
    @Param('id') id: string,
    @Query('asOf') asOf: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const season = found(await this.platform.query(Seasons, [checked(id)]), 'season');
    const [views = []] = await this.platform.query(SeasonStages, [id]);
    const rows = overallAsOf(
      views.map(({ sheet }) => sheet),
      readInstant(asOf),
    );
    sendCsv(
      response,
      season.name,
      seasonCsv(views, rows, await this.namesOf(rows.map(({ playerId }) => playerId))),
    );
  }

  private async sendFeed(
    response: Response,
    name: string,
    views: readonly StageView[],
    playerId: string | null,
  ): Promise<void> {
    const { clock, settings } = this.platform;
    const all = views.flatMap((view) =>
      fixturesOf(view.sheet.stage, { playerId }).map((fixture) => ({ view, fixture })),
    );
    const fixtures = datedFixtures(all, clock.now());
    const names = await this.namesOf(fixtures.flatMap(({ fixture }) => playersOf(fixture.sides)));
    const feed = writeFeed({ name, fixtures, names, addressOf: (path) => linkTo(settings, path) });
    publicly(response).type('text/calendar').send(feed);
  }

  private async namesOf(playerIds: readonly string[]): Promise<Map<string, string>> {
    const ids = [...new Set(playerIds)];
    const players = await this.platform.query(Players, ids);
    return new Map(ids.map((id, index) => [id, players[index]?.name ?? '']));
  }
}

/** The mark tells Excel that the names are in UTF-8. */
function sendCsv(response: Response, name: string, csv: string): void {
  publicly(response)
    .attachment(`${name.replace(/[/\\]/g, '-')} standings.csv`)
    .send(BYTE_ORDER_MARK + csv);
}

function publicly(response: Response): Response {
  return response.set({ 'access-control-allow-origin': '*', 'x-content-type-options': 'nosniff' });
}

function checked(id: string): string {
  if (!/^\w+$/.test(id)) throw new NotFoundException('That is not an id.');
  return id;
}

function found<Value>([value]: readonly (Value | null)[], what: string): Value {
  if (!value) throw new NotFoundException(`There is no such ${what}.`);
  return value;
}

function readInstant(asOf: unknown): number | null {
  if (asOf === undefined) return null;
  const { data } = z.iso.datetime({ offset: true }).safeParse(asOf);
  if (data === undefined) throw new BadRequestException('asOf is written like 2027-03-28T21:55:00Z.');
  return Date.parse(data);
}
