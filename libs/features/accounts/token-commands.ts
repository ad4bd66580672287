import { ACCOUNT_NEEDED, NO_LEAGUE } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, digest, newSecret, readLine } from '@throwdown/runtime';
import type { PersonalToken } from './tokens';

const MAX_TOKENS = 100;

export const CreateToken = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async ({ db, log }, input: Schema.TokenCreateInput, caller) => {
    if (caller.walkIn) return ACCOUNT_NEEDED;
    const name = readLine(input.name, 'name');
    if (!name.ok) return name;
    const scopes = [...new Set(['READ', ...input.scopes])];

    const created = await log.write(caller, async (unit): Promise<Result<{ tokenId: string }>> => {
      const held = await unit.query(
        sql`select from tokens where account_id = ${caller.accountId} and kind = 'personal'`,
      );
      if (held.length >= MAX_TOKENS)
        return refuse('LIMIT_REACHED', `An account can have ${MAX_TOKENS} tokens. Revoke one first.`);
      const tokenId = newId();
      await unit.query(sql`
      insert into tokens (id, account_id, kind, hash, name, scopes, created_at)
      values (${tokenId}, ${caller.accountId}, 'personal', ${tokenId}, ${name.value}, ${scopes}::text[], ${new Date(unit.now)})`);
      return ok({ tokenId });
    });
    if (!created.ok) return created;

    // The secret is set apart from the stored answer, so a retry gets the same token with a new secret.
    const token = `tdp_${newSecret()}`;
    const [personalToken] = await db.query<PersonalToken>(sql`
    update tokens set hash = ${digest(token)} where id = ${created.value.tokenId} returning id, name, scopes, created_at`);
    return ok({ token, personalToken });
  },
);

export const RevokeToken = command(
  'SIGNED_IN',
  NO_LEAGUE,
  ({ log }, { tokenId }: Schema.TokenRevokeInput, caller) =>
    log.write(caller, async (unit) => {
      const gone = await unit.query(
        sql`delete from tokens where id = ${tokenId} and account_id = ${caller.accountId} returning id`,
      );
      return gone.length > 0
        ? ok({ viewerId: caller.accountId })
        : refuse('NOT_FOUND', 'You have no such token.', 'tokenId');
    }),
);
