import { sql } from '@throwdown/database';

/** What other features may join in SQL, in place of the table, which also holds password hashes. */
export const accountHolders = sql`(select id, name, email, verified_at is not null as verified, walk_in from accounts)`;
