import { Controller, Param, Res } from '@nestjs/common';
import { type Context, Download, NotFound, Reader } from '@throwdown/graphql';
import { LeagueBySlug } from '@throwdown/leagues';
import type { Response } from 'express';
import { Logo } from './logo';
import { logoPath } from './paths';

@Controller()
export class LogoController {
  @Download(logoPath(':slug'))
  async logo(
    @Reader() context: Context,
    @Param('slug') slug: string,
    @Res() response: Response,
  ): Promise<void> {
    const league = await context.require(LeagueBySlug, slug, 'league');
    const png = await context.query(Logo, league.id);
    if (!png) throw new NotFound('This league has no logo.');
    // A new logo has a new address.
    response.set('cache-control', 'private, max-age=86400').type('image/png').send(png);
  }
}
