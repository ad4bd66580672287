// Who may read a league. A public league asks nothing of its reader, so its answers can be shared with all.
import { accessTopic, administers, type Caller, isMember } from '@throwdown/access';
import type { Platform } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { isForMembers, type League, Leagues } from '../leagues';
import { isVisiting } from './visits';

// A signal ends this sooner. Signals between processes can be lost, so it is never trusted for longer.
const REMEMBERED = { max: 10_000, ttl: 2000, ttlResolution: 0 };

type Readers = 'ANYONE' | 'MEMBERS' | 'NOBODY';
type Visibilities = DataLoader<string, Readers>;

const remembered = new WeakMap<Platform, Visibilities>();

/** A process may still hold the streams of a league that has been purged, so one with no row is closed too. */
function readersOf(league: League | null): Readers {
  return !league || league.purgeAt ? 'NOBODY' : isForMembers(league) ? 'MEMBERS' : 'ANYONE';
}

function remember(platform: Platform): Visibilities {
  const cacheMap = new LRUCache<string, Promise<Readers>>(REMEMBERED);
  const visibilities: Visibilities = new DataLoader(
    async (ids) => (await platform.query(Leagues, ids)).map(readersOf),
    { cacheMap },
  );
  platform.signals.on(accessTopic('*'), (topic) => visibilities.clear(topic.slice(accessTopic('').length)));
  remembered.set(platform, visibilities);
  return visibilities;
}

/** Whether a site that is for its members lets this caller in at all. */
export function isOfSite({ accountId, guest, walkIn }: Caller): boolean {
  return accountId !== null && !guest && !walkIn;
}

export async function mayRead(
  platform: Platform,
  leagueId: string,
  asking: () => Promise<Caller>,
): Promise<boolean> {
  const readers = await (remembered.get(platform) ?? remember(platform)).load(leagueId);
  if (readers === 'NOBODY') return false;
  const isPrivate = readers === 'MEMBERS';
  if (!isPrivate && platform.settings.MEMBERS_ONLY === 'off') return true;
  const caller = await asking();
  if (caller.key?.leagueId === leagueId) return true;
  if (caller.guest) return false;
  if (isMember(caller, leagueId) || (!isPrivate && isOfSite(caller))) return true;
  return administers(caller) && isVisiting(platform.db, leagueId, caller.accountId, platform.clock.now());
}
