import { type Queryable, sql } from '@throwdown/database';
import type { Settings } from '@throwdown/settings';
import { type Account, findAccount } from '../accounts';

export async function findByIdentity(
  db: Queryable,
  { OIDC_ISSUER = '' }: Settings,
  subject: string,
): Promise<Account | null> {
  const [identity] = await db.query<{ accountId: string }>(
    sql`select account_id from identities where issuer = ${OIDC_ISSUER} and subject = ${subject}`,
  );
  return identity ? findAccount(db, identity.accountId) : null;
}

export async function linkIdentity(
  db: Queryable,
  { OIDC_ISSUER = '' }: Settings,
  subject: string,
  accountId: string,
): Promise<void> {
  await db.query(
    sql`insert into identities values (${OIDC_ISSUER}, ${subject}, ${accountId}) on conflict do nothing`,
  );
}
