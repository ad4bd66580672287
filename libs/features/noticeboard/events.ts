import { factStream, type Unit } from '@throwdown/event-log';
import type { EventDefinitions, EventOf } from '@throwdown/kernel';
import { tablesTopic } from '@throwdown/consumers';
import { z } from 'zod';

const announcementId = z.string().describe('The announcement.');
const byAccountId = z.string().nullable().describe('The organizer who did it.');

export const noticeboardEvents = {
  AnnouncementPosted: {
    description: 'An organizer posted an announcement.',
    data: z.object({
      announcementId,
      notified: z.boolean().describe('Whether the members were told.'),
      byAccountId,
    }),
  },
  AnnouncementUpdated: {
    description: 'The title or text of an announcement changed.',
    data: z.object({ announcementId, byAccountId }),
  },
  AnnouncementDeleted: {
    description: 'An announcement was taken down. Drop any copy that you hold.',
    data: z.object({ announcementId, byAccountId }),
  },
  LeagueRulesUpdated: {
    description: "A league's own rules page was written, changed or removed.",
    data: z.object({
      formerRulesId: z
        .string()
        .optional()
        .describe('The text that it replaced, which the audit trail shows.'),
      byAccountId,
    }),
  },
  LeagueLogoUpdated: { description: "A league's logo was set or removed.", data: z.object({ byAccountId }) },
} satisfies EventDefinitions;

export type NoticeboardEvent = EventOf<typeof noticeboardEvents>;

export const noticeboardStream = factStream<NoticeboardEvent>('noticeboard');

/** No projection reads these, so the league's open pages are woken here. */
export async function record(unit: Unit, event: NoticeboardEvent): Promise<void> {
  await unit.emit(noticeboardStream, unit.leagueId, [event]);
  unit.signal(tablesTopic(unit.leagueId));
}
