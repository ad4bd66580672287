import { Controller, Header, HttpCode, Inject, NotFoundException, Param, Post } from '@nestjs/common';
import { ANONYMOUS } from '@throwdown/access';
import { Platform } from '@throwdown/runtime';
import { Unsubscribe } from './recipients/preference-commands';

/** One-click unsubscribe (RFC 8058). A GET of the same address is the portal's, and only shows a button. */
@Controller('unsubscribe')
export class UnsubscribeController {
  constructor(@Inject(Platform) private readonly platform: Platform) {}

  @Post(':token')
  @HttpCode(200)
  @Header('content-type', 'text/plain; charset=utf-8')
  async unsubscribe(@Param('token') token: string): Promise<string> {
    const done = await this.platform.command(Unsubscribe, { token }, ANONYMOUS);
    if (!done.ok) throw new NotFoundException(done.error.message);
    return 'You are unsubscribed.\n';
  }
}
