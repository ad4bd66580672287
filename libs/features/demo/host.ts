// The demo league has no organizer until whoever runs the site claims one particular player, its host.
import { answering, SYSTEM } from '@throwdown/access';
import type { Reactor } from '@throwdown/consumers';
import { type Queryable, sql } from '@throwdown/database';
import { closedLeagues } from '@throwdown/event-log';
import { unwrap } from '@throwdown/kernel';
import {
  AddOrganizer,
  AddPlayer,
  CreateClaimLink,
  currentPlayers,
  leagueOrganizers,
} from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';

export const migrations = ['create table demo_hosts (player_id text primary key references players);'];

export async function addHost(platform: Platform, leagueId: string): Promise<void> {
  const { playerId } = unwrap(
    await platform.command(AddPlayer, { leagueId, name: 'Demo organizer' }, SYSTEM),
  );
  await platform.db.query(sql`insert into demo_hosts values (${playerId})`);
}

/** A one-time link that makes its taker the organizer. It replaces any before it. Null once there is an organizer. */
export async function newOrganizerLink(platform: Platform): Promise<string | null> {
  const host = await hostOfUnorganizedLeague(platform.db);
  const link = host && (await platform.command(CreateClaimLink, { playerId: host.playerId }, SYSTEM));
  return link?.ok ? link.value.url : null;
}

async function hostOfUnorganizedLeague(
  db: Queryable,
): Promise<{ playerId: string; leagueId: string } | undefined> {
  const [host] = await db.query<{ playerId: string; leagueId: string }>(sql`
    select player_id, league_id from demo_hosts join ${currentPlayers} p on p.asked_id = player_id
    where league_id not in ${closedLeagues}
      and not exists (select from ${leagueOrganizers} o where o.league_id = p.league_id)`);
  return host;
}

export const promoteHost: Reactor<Platform> = {
  name: 'demo organizer',
  handles: ['PlayerClaimed'],
  async react(platform, events, leagueId) {
    const host = await hostOfUnorganizedLeague(platform.db);
    // It is refused, and rightly, if the host is not the one who was claimed.
    if (host?.leagueId === leagueId)
      await platform.command(AddOrganizer, { playerId: host.playerId }, answering(events.at(-1), SYSTEM));
  },
};
