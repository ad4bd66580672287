import { factStream, type Unit } from '@throwdown/event-log';
import type { EventDefinitions, EventOf } from '@throwdown/kernel';
import { z } from 'zod';

const playerId = z.string().describe('The player.');
const accountId = z.string().describe('The account of the organizer.');
const byAccountId = z.string().nullable().describe('The account that did it, or null for the site itself.');
const timeZone = z.string().describe('An IANA time zone.');
const visibility = z
  .enum(['PUBLIC', 'UNLISTED', 'PRIVATE'])
  .optional()
  .describe('Who may read it. PUBLIC if left out.');

const pastSeason = z.object({
  pastSeasonId: z.string().describe('The past season.'),
  year: z.number().int().describe('The year in which it ended.'),
  championIds: z.array(z.string()).describe('Who held its title.'),
  byAccountId,
});

export const leagueEvents = {
  LeagueFounded: {
    description: 'A league began. Always its first event.',
    data: z.object({ timeZone, visibility }),
  },
  LeagueUpdated: {
    description: 'The name, description, time zone or privacy of a league changed.',
    data: z.object({ timeZone, visibility, byAccountId }),
  },
  LeagueImported: {
    description:
      'The league came here from another site. The events before this one happened there, under other ids.',
    data: z.object({
      exportedAt: z.iso.datetime().describe('When it left.'),
      timeZone,
      visibility,
      byAccountId,
    }),
  },
  LeagueArchived: { description: 'A league became read-only.', data: z.object({ byAccountId }) },
  LeagueReopened: {
    description: 'An archived league can be played in again.',
    data: z.object({ byAccountId }),
  },
  LeagueDeleted: {
    description:
      'A league was deleted. Stop showing it, and unless it is restored, drop all that you hold of it at `purgeAt`.',
    data: z.object({ purgeAt: z.iso.datetime().describe('When it can no longer be restored.'), byAccountId }),
  },
  LeagueRestored: { description: 'A deleted league is back as it was.', data: z.object({ byAccountId }) },
  LeagueHidden: {
    description: 'An administrator hid a league from all but its members.',
    data: z.object({ byAccountId }),
  },
  LeagueUnhidden: {
    description: 'A hidden league has its own visibility again.',
    data: z.object({ byAccountId }),
  },
  LeagueVisited: {
    description: 'An administrator opened a private or hidden league, for an hour.',
    data: z.object({ byAccountId }),
  },
  OrganizerAdded: {
    description: 'An account became an organizer.',
    data: z.object({ accountId, byAccountId }),
  },
  OrganizerRemoved: {
    description: 'An account stopped being an organizer.',
    data: z.object({ accountId, byAccountId }),
  },
  ScorekeeperAdded: {
    description: 'A player was given the right to enter results.',
    data: z.object({ playerId, byAccountId }),
  },
  ScorekeeperRemoved: {
    description: 'A player lost the right to enter results.',
    data: z.object({ playerId, byAccountId }),
  },
  PlayerAdded: {
    description: 'A player joined or was entered.',
    data: z.object({ playerId, kind: z.enum(['PERSON', 'GENERATED', 'BOT']) }),
  },
  PlayerUpdated: {
    description: 'The name or address of a player changed.',
    data: z.object({ playerId, byAccountId }),
  },
  PlayerClaimed: {
    description:
      'Someone took over a player who had no account: by a link, by their address or with approval.',
    data: z.object({ playerId }),
  },
  PlayerRemoved: {
    description: 'An organizer took a player out of the league. No result changes.',
    data: z.object({ playerId, byAccountId }),
  },
  PlayerRestored: {
    description: 'A player who had been removed is back.',
    data: z.object({ playerId, byAccountId }),
  },
  PlayersMerged: {
    description: 'Two players turned out to be one person. All that the duplicate did counts for the player.',
    data: z.object({ playerId, duplicateId: z.string().describe('The player who goes.'), byAccountId }),
  },
  PlayerErased: {
    description:
      'The name and address of a player were removed. No result changes. Drop any copy that you hold.',
    data: z.object({
      playerId,
      byAccountId: byAccountId.optional().describe('The organizer who did it, if one did.'),
    }),
  },
  ResultsImported: {
    description: 'An organizer imported one or more matches. Their own events are in the same decision.',
    data: z.object({ count: z.number().int().describe('How many matches.'), byAccountId }),
  },
  PastSeasonAdded: {
    description: 'A season from before the site was put on the roll of honour.',
    data: pastSeason,
  },
  PastSeasonDeleted: {
    description: 'A season from before the site was taken off the roll of honour.',
    data: pastSeason,
  },
  MentionsBlanked: {
    description:
      'An organizer took a name out of titles, reasons or other texts. Drop any copies of those that you hold.',
    data: z.object({ byAccountId }),
  },
} satisfies EventDefinitions;

/** Whether a field of any event's data holds the id of a player, or several. */
export function namesPlayers(field: string): boolean {
  return /^(?:(?:player|formerPlayer|winner|challenge[rd]|scorer|host|opponent|champion|duplicate|substitute)Ids?|sides|formerSides)$/.test(
    field,
  );
}

export type LeagueEvent = EventOf<typeof leagueEvents>;

// Who is in a league is decided from tables, because names and addresses must stay erasable.
const leagueStream = factStream<LeagueEvent>('league');

export async function recordInLeague(unit: Unit, events: readonly LeagueEvent[]): Promise<void> {
  await unit.emit(leagueStream, unit.leagueId, events);
}
