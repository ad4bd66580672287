import { type EventDefinitions, type EventOf, instantSchema } from '@throwdown/kernel';
import { z } from 'zod';

const seasonId = z.string().describe('The season or tournament.');
const playerId = z.string();
const byAccountId = z.string().nullable().describe('The account that did it, or null for the site itself.');
const ofPlayer = z.object({ seasonId, playerId, byAccountId });

export const signUpEvents = {
  SignUpTermsSet: {
    description: 'A sign-up was opened, or its times or cap changed.',
    data: z.object({
      seasonId,
      opensAt: instantSchema.nullable().describe('Null if it is open from the start.'),
      closesAt: instantSchema.nullable().describe('Null if it is open until the draw.'),
      checkInOpensAt: instantSchema.nullable().describe('Null if there is no check-in.'),
      cap: z.int().nullable().describe('Null for as many as its stages take.'),
      places: z.int().describe('How many places that comes to.'),
      byAccountId,
    }),
  },
  PlayerSignedUp: {
    description: 'A player took a place, or joined the end of the waiting list.',
    data: ofPlayer.extend({ waiting: z.boolean() }),
  },
  SignUpLeft: { description: 'A player gave up their place, or left the waiting list.', data: ofPlayer },
  SignUpPassedOn: {
    description: 'An entry went to the player into whom its holder was merged.',
    data: z.object({ seasonId, playerId, duplicateId: playerId }),
  },
  PlaceGiven: {
    description: 'A player moved up from the waiting list.',
    data: z.object({ seasonId, playerId }),
  },
  CheckInSet: {
    description: 'A player checked in, or that was undone.',
    data: ofPlayer.extend({ checkedIn: z.boolean() }),
  },
  SignUpDrawn: {
    description: 'The field was entered in its stages, and the sign-up ended.',
    data: z.object({
      seasonId,
      seeding: z.enum(['RATING', 'LOT', 'HAND']),
      playerIds: z.array(playerId).describe('In seed order, before squad-mates are kept apart.'),
      byAccountId,
    }),
  },
  SignUpDrawUndone: {
    description: 'The draw was taken back, and the sign-up goes on with its list as it was.',
    data: z.object({ seasonId, byAccountId }),
  },
} satisfies EventDefinitions;

export type SignUpEvent = EventOf<typeof signUpEvents>;
