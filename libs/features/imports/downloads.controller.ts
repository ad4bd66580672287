import { Controller, Param, Res } from '@nestjs/common';
import { asCsvFile, BYTE_ORDER_MARK, type Context, Download, Reader, sendText } from '@throwdown/graphql';
import type { Response } from 'express';
import { MatchRecords } from './export-match';

@Controller()
export class RecordDownloadsController {
  @Download('matches/:id/record.csv')
  async record(
    @Reader() context: Context,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const { title, csv } = await context.require(
      MatchRecords,
      id,
      'match, or it is void or has no closed round',
    );
    sendText(asCsvFile(response, title ?? `match ${id}`), BYTE_ORDER_MARK + csv);
  }
}
