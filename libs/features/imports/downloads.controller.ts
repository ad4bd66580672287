import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { asCsvFile, BYTE_ORDER_MARK, refuseDownload } from '@throwdown/graphql';
import { Platform } from '@throwdown/runtime';
import type { Response } from 'express';
import { MatchRecord } from './export-match';

@Controller()
export class RecordDownloadsController {
  constructor(@Inject(Platform) private readonly platform: Platform) {}

  @Get('matches/:id/record.csv')
  async record(@Param('id') id: string, @Res() response: Response): Promise<void> {
    const record = id.includes('\0') ? null : await this.platform.query(MatchRecord, id);
    if (!record)
      return refuseDownload(response, 404, 'There is no such match, or it is void or has no closed round.');
    asCsvFile(response, record.title ?? `match ${id}`).send(BYTE_ORDER_MARK + record.csv);
  }
}
