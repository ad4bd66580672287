import { pipeline } from 'node:stream/promises';
import { Controller, Param, Query, Res } from '@nestjs/common';
import { encodePosition } from '@throwdown/event-log';
import { answerIfUnchanged, type Context, Download, Reader } from '@throwdown/graphql';
import { LeagueBySlug } from '@throwdown/leagues';
import type { Response } from 'express';
import { readResumption } from './arguments';
import { EventLines, Heads } from './events';

@Controller()
export class EventsController {
  @Download('leagues/:slug/events.ndjson')
  async events(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Query('after') after: unknown,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    const head = {
      epoch: context.epoch,
      leagueId: league.id,
      position: await context.load(Heads, league.id),
    };
    const wanted = { ...head, from: readResumption(head, after) };
    response.set('throwdown-position', encodePosition(head));
    if (answerIfUnchanged(response, wanted)) return;
    const lines = await context.query(EventLines, wanted);
    response.attachment(`${league.slug}-events.ndjson`).type('application/x-ndjson');
    // On a failure the connection is cut, so a part is never taken for the whole. A failure to read has been logged.
    await pipeline(lines, response).catch(() => undefined);
  }
}
