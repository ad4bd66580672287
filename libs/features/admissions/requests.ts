import { LEAGUE_IN_KEY, LEAGUE_IS_KEY, NO_LEAGUE } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import { currentPlayers, findClaimableByEmail, findClaimableByName } from '@throwdown/leagues';
import { lookup, query } from '@throwdown/runtime';

export interface JoinRequest {
  readonly id: string;
  readonly leagueId: string;
  readonly accountId: string;
  readonly name: string;
  readonly email: string | null;
  readonly emailVerified: boolean;
  /** What they said, if they were asked. */
  readonly onRoster: boolean | null;
  readonly createdAt: Date;
}

/** Oldest first. Someone who has got in another way meanwhile is not waiting. */
export function waitingIn(db: Queryable, leagueIds: readonly string[]): Promise<JoinRequest[]> {
  return db.query<JoinRequest>(sql`
    select r.*, a.email, a.verified as email_verified from join_requests r join ${accountHolders} a on a.id = r.account_id
    where r.league_id = any(${leagueIds}::text[])
      and not exists (select from ${currentPlayers} p where p.league_id = r.league_id and p.account_id = r.account_id)
    order by r.created_at, r.id collate "C"`);
}

export const JoinRequests = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await waitingIn(db, leagueIds), ({ leagueId }) => leagueId),
);

/** For each of one league's requests, the player on the roster who has its verified address, or who alone has its name. */
export async function rosterPlayerIdsOf(
  db: Queryable,
  leagueId: string,
  requests: readonly JoinRequest[],
): Promise<(string | null)[]> {
  const addressed = await findClaimableByEmail(
    db,
    leagueId,
    requests.map(({ email, emailVerified }) => (emailVerified && email) || ''),
  );
  const named = await findClaimableByName(
    db,
    leagueId,
    requests.map(({ name }) => name),
  );
  return requests.map(({ onRoster }, index) => {
    const [namesake, another] = named[index] ?? [];
    // A walk-in is in the room already, so their name alone does not make a newcomer them.
    const isLikely = !another && (onRoster || namesake?.accountId === null);
    return onRoster === false ? null : ((addressed[index] ?? (isLikely ? namesake : null))?.id ?? null);
  });
}

export const RosterPlayerIds = lookup(LEAGUE_IN_KEY, async ({ db }, requests: readonly JoinRequest[]) => {
  const found = new Map<JoinRequest, string | null | undefined>();
  for (const leagueId of new Set(requests.map((request) => request.leagueId))) {
    const theirs = requests.filter((request) => request.leagueId === leagueId);
    const ids = await rosterPlayerIdsOf(db, leagueId, theirs);
    theirs.forEach((request, index) => found.set(request, ids[index]));
  }
  return requests.map((request) => found.get(request) ?? null);
});

/** For the holder of an invitation, about themselves. */
export const HasAsked = query(
  NO_LEAGUE,
  async ({ db }, asker: { leagueId: string; accountId: string | null }) => {
    const requests = await db.query(
      sql`select from join_requests where league_id = ${asker.leagueId} and account_id = ${asker.accountId}`,
    );
    return requests.length > 0;
  },
);
