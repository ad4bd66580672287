import { pipeline } from 'node:stream/promises';
import { Controller, Param, Res } from '@nestjs/common';
import { encodePosition } from '@throwdown/event-log';
import { type Context, Download, Reader } from '@throwdown/graphql';
import { LeagueBySlug } from '@throwdown/leagues';
import type { Response } from 'express';
import { EventLines, Heads } from './events';

@Controller()
export class EventsController {
  @Download('leagues/:slug/events.ndjson')
  async events(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    const head = {
      epoch: context.epoch,
      leagueId: league.id,
      position: await context.load(Heads, league.id),
    };
    const lines = await context.query(EventLines, head);
    response.attachment(`${league.slug}-events.ndjson`).type('application/x-ndjson');
    response.set('throwdown-position', encodePosition(head));
    // On a failure the connection is cut, so a part is never taken for the whole. A failure to read has been logged.
    await pipeline(lines, response).catch(() => undefined);
  }
}
