import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Controller, Param, Res } from '@nestjs/common';
import type { Caller } from '@throwdown/access';
import { type Context, Download, Forbidden, Reader } from '@throwdown/graphql';
import { LeagueBySlug } from '@throwdown/leagues';
import type { Response } from 'express';
import { LeagueFileLines } from './file/write';
import { PersonalData } from './personal-data';

export const PERSONAL_DATA_PATH = '/account/data.json';

/** It has sealed throws and private talk, so it takes a sign-in or a guest's session, and no personal token. */
export function mayHaveOwnData({ scopes, guest }: Caller): boolean {
  return scopes.includes('ACCOUNT') || guest === true;
}

const today = (context: Context): string => new Date(context.now()).toISOString().slice(0, 10);

// On a failure the connection is cut, so a part is never taken for the whole. A failure to read has been logged.
@Controller()
export class MovingDownloadsController {
  @Download('leagues/:slug/league.throwdown')
  async league(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    if (!(await context.holds('ORGANIZER', league)))
      throw new Forbidden('Only an organizer of this league can export it. Sign in as one first.');
    const lines = await context.query(LeagueFileLines, league.id);
    response
      .attachment(`${league.slug}-${today(context)}.throwdown`)
      .type('application/octet-stream')
      .set('cache-control', 'no-store');
    await pipeline(lines, createGzip(), response).catch(() => undefined);
  }

  @Download(PERSONAL_DATA_PATH)
  async person(@Reader() context: Context, @Res() response: Response): Promise<void> {
    const caller = await context.caller();
    if (caller.accountId === null || !mayHaveOwnData(caller))
      throw new Forbidden('Sign in to download your data. A personal token cannot do that.');
    const pieces = await context.query(PersonalData, caller.accountId);
    response.attachment(`throwdown-data-${today(context)}.json`).set('cache-control', 'no-store');
    await pipeline(pieces, response).catch(() => undefined);
  }
}
