// Who may read a league. A public league asks nothing of its reader, so its answers can be shared with all.
import { accessTopic, type Caller, isMember } from '@throwdown/access';
import type { Schema } from '@throwdown/graphql';
import type { Platform } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Leagues } from '../leagues';

// A signal ends this sooner. Signals between processes can be lost, so it is never trusted for longer.
const REMEMBERED = { max: 10_000, ttl: 2000, ttlResolution: 0 };

type Visibilities = DataLoader<string, Schema.LeagueVisibility | undefined>;

const remembered = new WeakMap<Platform, Visibilities>();

function remember(platform: Platform): Visibilities {
  const cacheMap = new LRUCache<string, Promise<Schema.LeagueVisibility | undefined>>(REMEMBERED);
  const visibilities: Visibilities = new DataLoader(
    async (ids) => (await platform.query(Leagues, ids)).map((league) => league?.visibility),
    { cacheMap },
  );
  platform.signals.on(accessTopic('*'), (topic) => visibilities.clear(topic.slice(accessTopic('').length)));
  remembered.set(platform, visibilities);
  return visibilities;
}

/** Whether a site that is for its members lets this caller in at all. */
export function isOfSite({ accountId, guest }: Caller): boolean {
  return accountId !== null && !guest;
}

export async function mayRead(
  platform: Platform,
  leagueId: string,
  asking: () => Promise<Caller>,
): Promise<boolean> {
  const isPrivate = (await (remembered.get(platform) ?? remember(platform)).load(leagueId)) === 'PRIVATE';
  if (!isPrivate && platform.settings.MEMBERS_ONLY === 'off') return true;
  const caller = await asking();
  if (caller.key?.leagueId === leagueId) return true;
  if (caller.guest) return false;
  return isMember(caller, leagueId) || (!isPrivate && isOfSite(caller));
}
