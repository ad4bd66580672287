import { Controller, Param, Res } from '@nestjs/common';
import { type Context, Download, Reader, sendCsv } from '@throwdown/graphql';
import { LeagueBySlug, LeagueRevision } from '@throwdown/leagues';
import type { Response } from 'express';
import { fixtureRows, FIXTURES_HEADER } from './fixtures';
import { loadStages, namesIn } from './names';
import { PlayerRows, PLAYERS_HEADER } from './players';
import { resultRows, RESULTS_HEADER } from './results';
import { throwRows, THROWS_HEADER } from './throws';

async function open(
  { require, query }: Context,
  slug: string,
  file: string,
): Promise<Record<'leagueId' | 'name' | 'revision', string>> {
  const league = await require(LeagueBySlug, slug, 'league');
  return {
    leagueId: league.id,
    name: `${league.slug} ${file}`,
    revision: await query(LeagueRevision, league.id),
  };
}

@Controller()
export class ExportsController {
  @Download('leagues/:slug/results.csv')
  async results(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const { leagueId, name, revision } = await open(context, slug, 'results');
    const stages = await loadStages(context, leagueId);
    const file = { name, header: RESULTS_HEADER, revision: [revision, namesIn(stages)] };
    await sendCsv(response, file, () => resultRows(context, leagueId, stages));
  }

  @Download('leagues/:slug/fixtures.csv')
  async fixtures(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const { leagueId, name, revision } = await open(context, slug, 'fixtures');
    const stages = await loadStages(context, leagueId);
    const file = { name, header: FIXTURES_HEADER, revision: [revision, namesIn(stages)] };
    await sendCsv(response, file, () => fixtureRows(context, stages));
  }

  @Download('leagues/:slug/players.csv')
  async players(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const { leagueId, name, revision } = await open(context, slug, 'players');
    const withAddresses = await context.holds('ROSTER_READER', { leagueId });
    const file = { name, header: PLAYERS_HEADER, revision: [revision, withAddresses] };
    await sendCsv(response, file, () => context.query(PlayerRows, { leagueId, withAddresses }));
  }

  @Download('leagues/:slug/throws.csv')
  async throws(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const { leagueId, name, revision } = await open(context, slug, 'throws');
    await sendCsv(response, { name, header: THROWS_HEADER, revision }, () => throwRows(context, leagueId));
  }
}
