import { Controller, Param, Query, Res } from '@nestjs/common';
import { fixturesOf, isWindowed, openMatches, playersOf } from '@throwdown/competition';
import {
  asCsvFile,
  BYTE_ORDER_MARK,
  type Context,
  Download,
  NotFound,
  readAsOf,
  Reader,
  sendText,
} from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import { Matches, SeatsInPlay } from '@throwdown/matches';
import type { Response } from 'express';
import { Seasons } from '../season/season-queries';
import { fixtureView, PlayerStages, SeasonStages, Stages, type StageView } from '../stage/stage-queries';
import { detailsOf, SeasonStandings, StageStandings } from '../standings/queries';
import { hasAgreedTime } from './agreed-times';
import { datedFixtures, undrawnRounds, writeFeed } from './calendar-feed';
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
    const open = started.flatMap(({ state }) => (isWindowed(state.setUp) ? openMatches(state) : []));
    sendText(response.type('text/calendar'), await feedOf(context, name, started, null, open));
  }

  @Download(ROUTES.playerCalendar(':id'))
  async playerCalendar(
    @Reader() context: Context,
    @Param('id') askedId: string,
    @Res() response: Response,
  ): Promise<void> {
    const { id, leagueId, name } = await context.require(Players, askedId, 'player');
    const views = await context.load(PlayerStages, { id, leagueId });
    const seats = await context.load(SeatsInPlay, id);
    sendText(response.type('text/calendar'), await feedOf(context, `Fixtures of ${name}`, views, id, seats));
  }

  @Download(ROUTES.agreedTime(':id'))
  async agreedTime(
    @Reader() context: Context,
    @Param('id') matchId: string,
    @Res() response: Response,
  ): Promise<void> {
    const { state } = await context.require(Matches, matchId, 'match');
    if (!hasAgreedTime(state)) throw new NotFound('This match has no agreed time.');
    sendText(
      response.attachment('match.ics').type('text/calendar'),
      await feedOf(context, null, [], null, [{ matchId }]),
    );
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
    sendText(
      asCsvFile(response, `${view.name} standings`),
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
    sendText(asCsvFile(response, `${name} standings`), BYTE_ORDER_MARK + seasonCsv(views, rows, names));
  }
}

async function feedOf(
  context: Context,
  name: string | null,
  views: readonly StageView[],
  playerId: string | null,
  inPlay: readonly { matchId: string }[],
): Promise<string> {
  const all = views.flatMap((view) =>
    fixturesOf(view.state, { playerId }).map((fixture) => fixtureView(view, fixture)),
  );
  const fixtures = datedFixtures(all, context.now());
  const loaded = await Promise.all(inPlay.map(({ matchId }) => context.load(Matches, matchId)));
  const matches = loaded.flatMap((match) => (match && hasAgreedTime(match.state) ? match.state : []));
  const playerIds = [
    ...fixtures.flatMap(({ fixture }) => playersOf(fixture.sides)),
    ...matches.flatMap(({ terms }) => terms.playerIds),
  ];
  const names = await namesOf(
    context,
    playerIds.map((id) => ({ playerId: id })),
  );
  const rounds = views.flatMap((view) => undrawnRounds(view, playerId));
  return writeFeed({ name, fixtures, rounds, matches, names, addressOf: context.link });
}

async function namesOf({ load }: Context, rows: readonly { playerId: string }[]): Promise<Names> {
  const playerIds = new Set(rows.map(({ playerId }) => playerId));
  const named = async (id: string): Promise<[string, string]> => [id, (await load(Players, id))?.name ?? ''];
  return new Map(await Promise.all(Array.from(playerIds, named)));
}
