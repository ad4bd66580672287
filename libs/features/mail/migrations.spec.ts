import { migrate, sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import { allowanceLeft, dayOf } from './recipients/allowance';
import { migrations } from './migrations';

test('an upgrade keeps what was used of the day’s allowance, until that day ends', async () => {
  const db = await testDatabase();
  const accounts = {
    name: 'accounts',
    steps: ["create table accounts (id text primary key); insert into accounts values ('ann')"],
  };
  const midnight = Date.parse('2040-01-05T00:00Z');
  await migrate(db, [accounts, { name: 'mail', steps: migrations.slice(0, 1) }]);
  await db.query(
    sql`insert into mail_allowances values ('ann', ${dayOf(midnight - 2 * DAY)}, 9), ('ann', ${dayOf(midnight - DAY)}, 4)`,
  );
  await migrate(db, [accounts, { name: 'mail', steps: migrations.slice(0, 2) }]);

  const leftAt = (now) => allowanceLeft(db, { MAIL_DAILY_LIMIT: 10 }, 'ann', now);
  expect([await leftAt(midnight - 1), await leftAt(midnight)]).toEqual([6, 10]);
  await db.close();
});
