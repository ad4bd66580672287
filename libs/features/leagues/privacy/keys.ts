// A calendar program, a projector and another site's frame cannot sign in, so their addresses carry a key.
// A key is signed, not stored: it works while its holder is a member and the league's secret stays the same.
import { createHmac } from 'node:crypto';
import { accessTopic, ANONYMOUS, type Caller, isMember } from '@throwdown/access';
import { isSuspended } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import type { Context, Schema } from '@throwdown/graphql';
import { ok } from '@throwdown/kernel';
import { command, digest, evenIfArchived, inLeague, newSecret, type Platform } from '@throwdown/runtime';
import { findLeague, isForMembers, type League, Leagues } from '../leagues';

type Use = 'calendar' | 'screen';

const KEY = /^(calendar|screen)\.([\w-]+)\.([\w-]+)\.[\w-]{22}$/;

function keyOf({ id, keySecret }: League, use: Use, accountId: string): string {
  const text = `${use}.${id}.${accountId}`;
  return `${text}.${createHmac('sha256', keySecret).update(text).digest('base64url').slice(0, 22)}`;
}

/** Null if the league can be read without one, or the viewer has no membership to lend it. */
export async function viewerKey(context: Context, leagueId: string, use: Use): Promise<string | null> {
  const league = await context.require(Leagues, leagueId, 'league');
  if (!isForMembers(league) && context.settings.MEMBERS_ONLY === 'off') return null;
  const caller = await context.caller();
  return caller.accountId !== null && isMember(caller, leagueId)
    ? keyOf(league, use, caller.accountId)
    : null;
}

/** The public address of one of a league's calendars, with the viewer's key if it needs one. */
export async function calendarLink(context: Context, leagueId: string, path: string): Promise<string> {
  const key = await viewerKey(context, leagueId, 'calendar');
  return context.link(key ? `${path}?key=${key}` : path);
}

/** Whoever holds a key reads its league as a signed-out visitor reads a public one. */
export async function keyCaller({ db }: Platform, token: string): Promise<Caller | null> {
  const [, use, leagueId = '', accountId = ''] = KEY.exec(token) ?? [];
  const league = use && (await findLeague(db, leagueId));
  if (!league || digest(keyOf(league, use as Use, accountId)) !== digest(token)) return null;
  if (await isSuspended(db, accountId)) return null;
  const places = await db.query(sql`
    select from players where league_id = ${leagueId} and account_id = ${accountId}
    union all select from organizers where league_id = ${leagueId} and account_id = ${accountId}`);
  return places.length > 0 ? { ...ANONYMOUS, key: { leagueId, calendarsOnly: use === 'calendar' } } : null;
}

export const RevokeKeys = command(
  'ORGANIZER',
  evenIfArchived(inLeague),
  ({ log }, { leagueId }: Schema.LeagueKeysRevokeInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      await unit.query(sql`update leagues set key_secret = ${newSecret()} where id = ${leagueId}`);
      unit.signal(accessTopic(leagueId));
      return ok({ leagueId });
    }),
);
