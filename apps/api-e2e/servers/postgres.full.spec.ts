import { migrate, openDatabase, openPostgres, raw, sql } from '@throwdown/database';
import { readSettings } from '@throwdown/settings';
import { privatePgBouncer, scratchFolder, SilentProxy } from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { TestSite, until } from '@throwdown/test-site';
import { pino } from 'pino';

const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

function open(url: string, options = {}) {
  const db = openPostgres(url, options);
  cleanUps.push(() => db.close());
  return db;
}

test('a site runs behind PgBouncer in session mode, with its signals and its guard against frozen processes', async () => {
  const scratch = scratchFolder();
  const { url, service } = await privatePgBouncer(scratch.path, await testPostgresUrl());
  cleanUps.push(scratch.remove, () => service.kill());
  await service.start();
  const site = await TestSite.start({ db: openPostgres(url) });
  cleanUps.push(() => site.stop());
  const heard: string[] = [];
  await open(url).channel.listen(
    (payload) => heard.push(payload),
    () => {},
  );

  const league = await site.league(['Ann']);
  await until(() => heard.some((payload) => payload.includes(`log/${league.id}`)));
  expect(await site.db.transaction((tx) => tx.query(sql`show idle_in_transaction_session_timeout`))).toEqual([
    { idleInTransactionSessionTimeout: '30s' },
  ]);
});

describe('a role that does not own the database', () => {
  const boxes = [{ name: 'boxes', steps: ['create table boxes (a int)'] }];

  async function stranger() {
    const url = new URL(await testPostgresUrl());
    const admin = open(url.href);
    const database = url.pathname.slice(1);
    await admin.query(raw(`create role "club-${database}" login password 'secret'`));
    const own = Object.assign(url, { username: `club-${database}`, password: 'secret' }).href;
    return { admin, database, url: own, db: open(own) };
  }
  const grantIn = (error: Error) => /GRANT .*;$/.exec(error.message)[0];

  test.each(['', 'revoke all on schema public from public'])(
    'is told a grant that works %s',
    async (first) => {
      const { admin, db, database } = await stranger();
      if (first) await admin.query(raw(first));
      const error = await migrate(db, boxes).catch((error) => error);
      expect(error.message).toContain(
        `may not create tables. As an administrator, in the database ${database}`,
      );
      await admin.query(raw(grantIn(error)));
      await migrate(db, boxes);
      expect(await db.query(sql`select * from boxes`)).toEqual([]);
    },
  );

  test("is told so when the tables are another role's", async () => {
    const { admin, db } = await stranger();
    await migrate(admin, boxes);
    await admin.query(sql`grant create on schema public to public`);
    const error = await migrate(db, boxes).catch((error) => error);
    expect(error.message).toContain("does not own Throwdown's tables");
    await admin.query(raw(grantIn(error).replace('their_owner', 'throwdown')));
    await migrate(db, boxes);
  });

  test('is told so when it may not connect', async () => {
    const { admin, database, url } = await stranger();
    await admin.query(raw(`revoke connect on database ${database} from public`));
    await expect(openDatabase(readSettings({ DATABASE_URL: url }))).rejects.toThrow(
      'GRANT CONNECT ON DATABASE',
    );
  });
});

describe('a connection that goes silent', () => {
  const GIVEN_UP = 'PostgreSQL does not answer, and will be connected to again';

  async function behindProxy(database?: string) {
    const url = new URL(database ?? (await testPostgresUrl()));
    const direct = open(url.href);
    const proxy = await SilentProxy.before(Number(url.port));
    cleanUps.push(() => proxy.close());
    const lines: string[] = [];
    const logger = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
    const db = open(Object.assign(url, { port: proxy.port }).href, { logger, tickMs: 200 });
    await db.query(sql`select`);
    return { proxy, db, direct, lines };
  }

  test('fails its transaction, is named in the log, and is made again', async () => {
    const { proxy, db, lines } = await behindProxy();
    const cutOff = db.transaction(async (tx) => {
      await tx.query(sql`select`);
      proxy.silence();
      proxy.restore();
      await tx.send(sql`select 1`);
    });
    await expect(cutOff).rejects.toThrow('CONNECTION_');
    expect(await db.query(sql`select 1 as n`)).toEqual([{ n: 1 }]);
    expect(lines).toEqual([GIVEN_UP, 'PostgreSQL is back']);
  });

  test('is noticed by a process that only listens, and it listens again when the network is back', async () => {
    const { proxy, db, direct, lines } = await behindProxy();
    const heard: string[] = [];
    await db.channel.listen(
      (payload) => heard.push(payload),
      () => heard.push('connected'),
    );
    proxy.silence();
    await until(() => lines.includes(GIVEN_UP));
    proxy.restore();
    await until(() => heard.length === 2);
    await direct.channel.send('hello');
    await until(() => heard.length === 3 && lines.length === 2);
    expect(heard).toEqual(['connected', 'connected', 'hello']);
    expect(lines).toEqual([GIVEN_UP, 'PostgreSQL is back']);
  });

  test('does not keep its place on the server once the network is back', async () => {
    const { proxy, db, direct } = await behindProxy();
    const pidOf = async (client) => (await client.query(sql`select pg_backend_pid() as pid`))[0].pid;
    const [dead, bystander] = [await pidOf(db), await pidOf(direct)];
    const isThere = async (pid) =>
      (await direct.query(sql`select from pg_stat_activity where pid = ${pid}`)).length > 0;
    proxy.silence();
    proxy.restore();
    await expect(pidOf(db)).rejects.toThrow('CONNECTION_');
    expect(await isThere(dead)).toBe(true);

    const living = await pidOf(db);
    await until(async () => !(await isThere(dead)));
    expect([await isThere(living), await isThere(bystander)]).toEqual([true, true]);
  });

  test('gives up its locks even in the middle of a statement, where the server sets no time limit', async () => {
    const url = await testPostgresUrl();
    const { proxy, db, direct } = await behindProxy(url);
    await direct.query(sql`create table boxes (label text)`);
    const lock = sql`select pg_advisory_xact_lock(7)`;
    const waitingFor = (event: string) => async () =>
      (
        await direct.query(
          sql`select from pg_stat_activity where datname = current_database() and state = 'active' and wait_event = ${event}`,
        )
      ).length > 0;
    let cutOff;
    // A new statement is described before it runs. The table's lock holds it there while the network fails.
    await direct.transaction(async (holder) => {
      await holder.query(sql`lock table boxes`);
      cutOff = db
        .transaction(async (tx) => {
          await tx.send(lock);
          await tx.query(sql`select from boxes where label = ${'first'}`);
        })
        .catch(String);
      await until(waitingFor('relation'));
      proxy.silence();
    });
    await until(waitingFor('ClientRead'));

    const other = await behindProxy(url);
    await other.db.transaction((tx) => tx.query(lock));
    await until(() =>
      other.lines.includes('Ended a PostgreSQL session that was left in the middle of a statement'),
    );
    expect(await cutOff).toContain('CONNECTION_');
  });

  test('is not what a slow statement is taken for', async () => {
    const { db, lines } = await behindProxy();
    expect(await db.query(sql`select 1 as n from pg_sleep(3.5)`)).toEqual([{ n: 1 }]);
    expect(lines).toEqual([]);
  });
});
