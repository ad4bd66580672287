import { Controller, Get, Inject, Param, Query, Res } from '@nestjs/common';
import { fixturesOf, playersOf } from '@throwdown/competition';
import { asCsvFile, BYTE_ORDER_MARK, refuseDownload } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import { type Lookup, Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import type { Response } from 'express';
import { z } from 'zod';
import { ROUTES } from './addresses';
import { datedFixtures, writeFeed } from './calendar-feed';
import { Seasons } from '../season/season-queries';
import { PlayerStages, SeasonStages, Stages, type StageView } from '../stage/stage-queries';
import { SeasonStandings, StageStandings, StoredDetails } from '../standings/queries';
import { seasonCsv, stageCsv } from './standings-csv';

/** Calendar feeds and downloads. Like every read of a league they need no sign-in. */
@Controller()
export class SeasonFilesController {
  constructor(@Inject(Platform) private readonly platform: Platform) {}

  @Get(ROUTES.seasonCalendar)
  async seasonCalendar(@Param('id') id: string, @Res() response: Response): Promise<void> {
    const season = await this.find(Seasons, id, 'season', response);
    if (!season) return;
    const [views = []] = await this.platform.query(SeasonStages, [id]);
    const started = views.filter(({ state }) => state.status !== 'DRAFT');
    await this.sendFeed(response, season.name, started, null);
  }

  @Get(ROUTES.playerCalendar)
  async playerCalendar(@Param('id') id: string, @Res() response: Response): Promise<void> {
    const player = await this.find(Players, id, 'player', response);
    if (!player) return;
    const [views = []] = await this.platform.query(PlayerStages, [player]);
    await this.sendFeed(response, `Fixtures of ${player.name}`, views, player.id);
  }

  @Get(ROUTES.stageStandings)
  async stageStandings(
    @Param('id') id: string,
    @Query('asOf') asOf: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const view = await this.find(Stages, id, 'stage', response);
    if (!view) return;
    const at = readInstant(asOf, response);
    if (at === undefined) return;
    const [{ rows = [] } = {}] = await this.platform.query(StageStandings, [{ id, asOf: at }]);
    const details = rows[0]?.details
      ? rows.flatMap((row) => row.details?.() ?? [])
      : await this.platform.query(StoredDetails, rows);
    sendCsv(
      response,
      view.name,
      stageCsv(view, rows, details, await this.namesOf(rows.map(({ playerId }) => playerId))),
    );
  }

  @Get(ROUTES.seasonStandings)
  async seasonStandings(
    @Param('id') id: string,
    @Query('asOf') asOf: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const season = await this.find(Seasons, id, 'season', response);
    if (!season) return;
    const [views = []] = await this.platform.query(SeasonStages, [id]);
    const at = readInstant(asOf, response);
    if (at === undefined) return;
    const [{ rows = [] } = {}] = await this.platform.query(SeasonStandings, [{ id, asOf: at }]);
    sendCsv(
      response,
      season.name,
      seasonCsv(views, rows, await this.namesOf(rows.map(({ playerId }) => playerId))),
    );
  }

  /** Answers the request itself if there is no such thing. */
  private async find<Value>(
    lookup: Lookup<string, Value | null>,
    id: string,
    what: string,
    response: Response,
  ): Promise<Value | null> {
    const [value = null] = id.includes('\0') ? [] : await this.platform.query(lookup, [id]);
    if (!value) refuseDownload(response, 404, `There is no such ${what}.`);
    return value;
  }

  private async sendFeed(
    response: Response,
    name: string,
    views: readonly StageView[],
    playerId: string | null,
  ): Promise<void> {
    const { clock, settings } = this.platform;
    const all = views.flatMap((view) =>
      fixturesOf(view.state, { playerId }).map((fixture) => ({ view, fixture })),
    );
    const fixtures = datedFixtures(all, clock.now());
    const names = await this.namesOf(fixtures.flatMap(({ fixture }) => playersOf(fixture.sides)));
    const feed = writeFeed({ name, fixtures, names, addressOf: (path) => linkTo(settings, path) });
    response.type('text/calendar').send(feed);
  }

  private async namesOf(playerIds: readonly string[]): Promise<Map<string, string>> {
    const ids = [...new Set(playerIds)];
    const players = await this.platform.query(Players, ids);
    return new Map(ids.map((id, index) => [id, players[index]?.name ?? '']));
  }
}

function sendCsv(response: Response, name: string, csv: string): void {
  asCsvFile(response, `${name} standings`).send(BYTE_ORDER_MARK + csv);
}

/** Null for now. Undefined, with the request answered, if it is no time. */
function readInstant(asOf: unknown, response: Response): number | null | undefined {
  if (asOf === undefined) return null;
  const { data } = z.iso.datetime({ offset: true }).safeParse(asOf);
  if (data !== undefined) return Date.parse(data);
  refuseDownload(response, 400, 'asOf is written like 2027-03-28T21:55:00Z.');
  return undefined;
}
