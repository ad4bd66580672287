import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import type { Actor, Platform } from '@throwdown/runtime';
import { type AccountRecord, findAccountRecords } from './records';

const NO_SUCH_ACCOUNT = refuse('NOT_FOUND', 'There is no such account.', 'accountId');

/** Changes to who administers go one at a time, or two administrators could remove each other. */
export function withAccount(
  { log }: Platform,
  accountId: string,
  caller: Actor,
  work: (unit: Unit, account: AccountRecord) => Promise<Refused | null>,
): Promise<Result<object>> {
  return log.write(caller, async (unit) => {
    await unit.query(sql`select pg_advisory_xact_lock(hashtext('throwdown administrators'))`);
    const [account] = await findAccountRecords(unit, [accountId]);
    return account ? ((await work(unit, account)) ?? ok({})) : NO_SUCH_ACCOUNT;
  });
}
