import { type Caller, NO_LEAGUE, type Scope } from '@throwdown/access';
import { liveTokens } from '@throwdown/accounts';
import { inOrder, sql } from '@throwdown/database';
import { digest, lookup } from '@throwdown/runtime';

interface Row {
  readonly hash: string;
  readonly tokenId: string;
  readonly accountId: string;
  readonly scopes: Scope[];
  readonly guest: boolean;
  readonly administrator: boolean;
  readonly walkIn: boolean;
  readonly players: Record<string, string> | null;
  readonly organizes: string[];
  readonly keepsScore: string[];
}

/** A deleted league gives no role, and so is in none of its members' lists. */
const theirs = sql`account_id = t.account_id and league_id not in (select id from leagues where purge_at is not null)`;

/** Who holds each token, with their place in every league, in one statement. */
export const Callers = lookup(NO_LEAGUE, async ({ db, clock }, tokens: readonly string[]) => {
  const hashes = tokens.map(digest);
  const rows = await db.query<Row>(sql`
    select t.*,
      (select json_object_agg(league_id, id) from players where ${theirs}) as players,
      array(select league_id from organizers where ${theirs}) as organizes,
      array(select league_id from scorekeepers where ${theirs}) as keeps_score
    from (${liveTokens(hashes, clock.now())}) t`);
  return inOrder(hashes, rows, ({ hash }) => hash).map(
    (row): Caller | null =>
      row && {
        accountId: row.accountId,
        tokenId: row.tokenId,
        scopes: row.scopes,
        guest: row.guest,
        administrator: row.administrator,
        walkIn: row.walkIn,
        players: new Map(Object.entries(row.players ?? {})),
        organizes: new Set(row.organizes),
        keepsScore: new Set(row.keepsScore),
      },
  );
});
