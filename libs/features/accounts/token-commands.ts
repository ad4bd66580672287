import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, digest, newSecret, readLine, type Scope } from '@throwdown/runtime';

const MAX_TOKENS = 100;

export interface NewToken {
  readonly name: string;
  readonly scopes: readonly Scope[];
}

export const CreateToken = command(
  async ({ db, log }, input: NewToken, caller): Promise<Result<{ tokenId: string; token: string }>> => {
    const name = readLine(input.name, 'name');
    if (!name.ok) return name;
    const scopes = [...new Set<Scope>(['READ', ...input.scopes])];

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
    await db.query(sql`update tokens set hash = ${digest(token)} where id = ${created.value.tokenId}`);
    return ok({ ...created.value, token });
  },
);

export const RevokeToken = command(({ log }, { tokenId }: { tokenId: string }, caller) =>
  log.write(caller, async (unit) => {
    const gone = await unit.query(
      sql`delete from tokens where id = ${tokenId} and account_id = ${caller.accountId} returning id`,
    );
    return gone.length > 0
      ? ok({ viewerId: caller.accountId })
      : refuse('NOT_FOUND', 'You have no such token.', 'tokenId');
  }),
);
