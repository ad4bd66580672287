import { byLink, type Caller } from '@throwdown/access';
import type { Platform } from '@throwdown/runtime';
import { noteContact } from '../recipients/recipients';
import { findGrant, type Grant } from '../recipients/tokens';

export function grantOfLink(platform: Platform, token: string): Promise<Grant | null> {
  return findGrant(platform, 'REPLY', [token.trim().toLowerCase()]);
}

/** Whoever holds the token of a mail about a match is its player for the whole of that match. */
export async function linkCaller(platform: Platform, token: string): Promise<Caller | null> {
  const grant = await grantOfLink(platform, token);
  if (!grant?.turn) return null;
  const { leagueId, playerId, recipient, turn } = grant;
  const isNews = !recipient.accepted || recipient.bounced;
  return byLink({
    leagueId,
    playerId,
    matchId: turn.matchId,
    onUse: isNews ? () => noteContact(platform.db, recipient, 'ACCEPTED') : undefined,
  });
}
