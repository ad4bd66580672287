import { LRUCache } from 'lru-cache';
import { cookies } from 'next/headers';
import { ApiDownError } from '@/api/request';
import { query } from '@/api/server';
import { ShellQuery } from '@/generated/graphql';

const SESSION_COOKIE = 'throwdown_session';
const DEFAULT_NAME = 'Throwdown';

// A visitor with no session is nobody, so all such visitors can share one answer.
const signedOut = new LRUCache<'shell', ShellQuery>({ max: 1, ttl: 2000 });

/** Null if the API is down. */
export async function loadShell(): Promise<ShellQuery | null> {
  const isNobody = !(await cookies()).has(SESSION_COOKIE);
  const kept = isNobody && signedOut.get('shell');
  if (kept) return kept;
  const nobody = { viewer: null, viewerIsGuest: false, administration: null };
  try {
    const data = await query(ShellQuery, {});
    if (isNobody) signedOut.set('shell', { ...nobody, site: data.site });
    return data;
  } catch (error) {
    if (!(error instanceof ApiDownError)) throw error;
    // The rules and the credits need no API.
    return isNobody ? { ...nobody, site: { name: DEFAULT_NAME } } : null;
  }
}

export async function loadSiteName(): Promise<string> {
  return (await loadShell())?.site.name ?? DEFAULT_NAME;
}
