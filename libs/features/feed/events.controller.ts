import { pipeline } from 'node:stream/promises';
import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { encodePosition, toCloudEvent } from '@throwdown/event-log';
import { refuseDownload } from '@throwdown/graphql';
import { LeagueBySlug } from '@throwdown/leagues';
import { Platform } from '@throwdown/runtime';
import type { Response } from 'express';
import { Events, Heads } from './events';

const READ_AT_ONCE = 2000;

@Controller()
export class EventsController {
  constructor(@Inject(Platform) private readonly platform: Platform) {}

  @Get('leagues/:slug/events.ndjson')
  async download(@Param('slug') slug: string, @Res() response: Response): Promise<void> {
    const [league] = slug.includes('\0') ? [] : await this.platform.query(LeagueBySlug, [slug]);
    if (!league) return refuseDownload(response, 404, 'There is no such league.');
    const [head = 0] = await this.platform.query(Heads, [league.id]);
    response.attachment(`${league.slug}-events.ndjson`).type('application/x-ndjson');
    const { epoch } = this.platform.log;
    response.set('throwdown-position', encodePosition({ epoch, leagueId: league.id, position: head }));
    // On a failure the connection is cut, so a part is never taken for the whole.
    await pipeline(this.lines(league.id, head), response).catch(() => undefined);
  }

  private async *lines(leagueId: string, head: number): AsyncGenerator<string> {
    const { epoch } = this.platform.log;
    for (let after = 0; after < head; after += READ_AT_ONCE) {
      const [events = []] = await this.platform.query(Events, [
        {
          leagueId,
          after,
          limit: Math.min(READ_AT_ONCE, head - after),
        },
      ]);
      yield events.map((event) => `${JSON.stringify(toCloudEvent(event, epoch))}\n`).join('');
    }
  }
}
