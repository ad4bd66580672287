import type { EventDefinitions, EventOf } from '@throwdown/kernel';
import { z } from 'zod';

const seasonId = z.string();
const byHand = z.object({ seasonId, byAccountId: z.string().nullable() });

export const seasonEvents = {
  SeasonCreated: {
    description: 'A season was created, afresh or as a copy of the one before.',
    data: z.object({
      seasonId,
      copiedFromId: seasonId.nullable(),
      tournament: z.literal(true).optional().describe('It is a tournament, which runs beside the seasons.'),
    }),
  },
  SeasonClosed: {
    description: 'A season was closed. A later correction can still change who its champion is.',
    data: z.object({
      seasonId,
      decidingStageId: z.string().nullable().describe('Null if the overall table decides.'),
      championId: z.string().nullable().describe('Null if the title is shared, or nobody won it.'),
      byAccountId: z.string().nullable().optional().describe('Who closed it. Not in release 0.1.0.'),
      deadHeat: z
        .object({ playerIds: z.array(z.string()), byAccountId: z.string().nullable() })
        .optional()
        .describe('Those who were level, if an organizer chose the champion from among them.'),
    }),
  },
  SeasonReopened: {
    description: 'A closed season was opened again. It has no champion until it is closed anew.',
    data: byHand,
  },
  SeasonDeleted: {
    description: 'A season in which no stage had started was deleted, after its stages.',
    data: byHand,
  },
  SeasonHidden: {
    description: "A season was taken out of its league's lists. No result changes.",
    data: byHand,
  },
  SeasonUnhidden: { description: 'A hidden season is listed again.', data: byHand },
} satisfies EventDefinitions;

export type SeasonEvent = EventOf<typeof seasonEvents>;
