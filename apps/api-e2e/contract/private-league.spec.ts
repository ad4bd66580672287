// Every way into a private league, tried by each kind of outsider. Its mutations are tried in callers.spec.ts.
import { readFileSync } from 'node:fs';
import { purgeOrder } from '@throwdown/administration';
import { listTables } from '@throwdown/backup';
import { sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import { type Answer, Client, type Feed, TestPost, TestSite, until } from '@throwdown/test-site';
import { buildSchema } from 'graphql';
import { Cast } from './fixtures/cast';
import { type Arguments, madeUp, noteFields, selectAll } from './fixtures/crawl';
import { setPrivateScene } from './fixtures/private-scene';
import { allRows } from './fixtures/rows';

const schema = buildSchema(readFileSync(new URL('../../../schema.graphql', import.meta.url), 'utf8'));
const ROOTS = ['League', 'Match', 'Player', 'Season', 'Stage', 'Fixture', 'MatchOffer'];

let post: TestPost;
let site: TestSite;
let cast: Cast;
let given: Arguments;
let lostMatchId: string;
let outsiders: Record<string, Client>;

beforeAll(async () => {
  post = await TestPost.start();
  site = await TestSite.start({
    environment: { ...post.environment, LINK_PARSER: 'not-installed' },
  });
  cast = await Cast.gather(site, post);
  const scene = await setPrivateScene(cast);
  given = scene.given;
  lostMatchId = JSON.parse(scene.otherMatch['match.id']);
  const { anonymous, guest, administrator, 'rival organizer': rival } = cast.callers;
  outsiders = { anonymous, guest, administrator, rival, ...(await cast.close()) };
  await cast.post.flush(site);
}, 300_000);
beforeEach(() => setVisibility('PRIVATE'));
afterAll(async () => {
  await site.stop();
  await post.smtp.stop();
});

const setVisibility = (visibility: string) =>
  cast.organize('leagueUpdate', { leagueId: cast.leagueId, visibility });

async function ask(caller: Client, document: string): Promise<Answer> {
  const feed = document.startsWith('subscription') ? caller.subscribe(document) : null;
  const { data, errors } = await (feed
    ? until(() => feed.received[0]).finally(feed.close)
    : caller.send(document));
  return { data, errors: errors?.map(({ message }) => ({ message })) };
}

const rootFields = [schema.getQueryType(), schema.getSubscriptionType()].flatMap((root) =>
  Object.values(root.getFields()).map((field) => [root.name, field.name, field] as const),
);

test.each(rootFields)(
  '%s.%s tells an outsider what it would of a league that does not exist',
  async (root, _, field) => {
    const document = `${root.toLowerCase()} ${selectAll(field, given, ROOTS)}`;
    for (const [kind, caller] of Object.entries(outsiders)) {
      // An administrator's own lists name every league.
      if (kind === 'administrator' && field.name === 'administration') continue;
      const answer = await ask(caller, document);
      expect(`${kind}: ${JSON.stringify(answer)}`).not.toMatch(
        new RegExp(`${cast.leagueId}|${cast.league.slug}`),
      );
      // Whoever holds the invite code is told the league's name.
      if (madeUp(document) !== document && field.name !== 'invitation')
        expect([kind, answer]).toEqual([kind, await ask(caller, madeUp(document))]);
    }

    const toMember = await ask(cast.league.organizer, document);
    expect(toMember.errors).toBeUndefined();
    await setVisibility('PUBLIC');
    const fieldsOf = ({ data }: Answer) => {
      const fields = new Map<string, boolean>();
      noteFields({ __typename: root, ...data }, cast.leagueId, fields);
      fields.delete('League.viewerScreenKey');
      return fields;
    };
    if (field.name !== 'leagues')
      expect(fieldsOf(toMember)).toEqual(fieldsOf(await ask(cast.league.organizer, document)));
  },
);

test('an answer that a crowd shares is given to its members alone', async () => {
  const crowd = Array.from({ length: 30 }, (_, index) => (index % 2 ? cast.ann : site.visitor));
  const answers = await Promise.all(
    crowd.map((each) => each.query(`{ league(slug: ${given.slug}) { id } }`)),
  );
  expect(answers.map(({ league }) => league?.id)).toEqual(
    crowd.map((each) => (each === cast.ann ? cast.leagueId : undefined)),
  );
});

test('every download that the schema links to is for members, and is missing to the rest', async () => {
  const answers = await Promise.all(
    [given, { ...given, 'match.id': `"${lostMatchId}"` }].flatMap((ids) =>
      Object.values(schema.getQueryType().getFields()).map((field) =>
        cast.ann.send(selectAll(field, ids, ROOTS)),
      ),
    ),
  );
  const links = JSON.stringify(answers).matchAll(/throwdown\.test(\/(\w+)\/[^/"]+\/([\w-]+\.\w+)[^"]*)"/g);
  const paths = new Map([...links].map(([, path, thing, file]) => [`${thing} ${file}`, path]));
  expect(paths.size).toBeGreaterThanOrEqual(10);

  const statusOf = async (path: string, { token }: Client): Promise<number> => {
    const response = await fetch(site.url + path, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    return response.text().then(() => response.status);
  };
  for (const path of paths.values()) {
    const bare = path.replace(/\?key=.*/, '');
    const isCalendar = bare.endsWith('.ics');
    expect([path, await statusOf(bare, cast.ann), await statusOf(path, site.visitor)]).toEqual([
      path,
      200,
      isCalendar ? 200 : 404,
    ]);
    for (const [kind, caller] of Object.entries(outsiders))
      expect([bare, kind, await statusOf(bare, caller)]).toEqual([
        bare,
        kind,
        isCalendar && kind === 'calendar key' ? 200 : 404,
      ]);
  }
});

/** Opens each subscription that is about the league, and waits for its first update. */
async function followAll(caller: Client): Promise<Feed[]> {
  const documents = Object.values(schema.getSubscriptionType().getFields())
    .filter(({ args }) => args.length > 0)
    // Presence sends only whether it counts, and to an outsider it never does.
    .filter(({ name }) => name !== 'matchPresence')
    .map((field) => `subscription ${selectAll(field, given, ROOTS)}`);
  const feeds = documents.map((document) => caller.subscribe(document));
  await until(() => feeds.every(({ received }) => received[0]?.data));
  return feeds;
}

async function expectEnded(feeds: Feed[]): Promise<void> {
  await until(() => feeds.every(({ received }) => received.at(-1).errors));
  expect(feeds.map(({ received }) => received.at(-1).errors[0].message)).toEqual(
    feeds.map(() => expect.stringMatching(/^There is no such /)),
  );
}

test('every open subscription ends at once for whoever loses the league, and goes on for members', async () => {
  await setVisibility('PUBLIC');
  const member = await cast.joined();
  const [visitors, members, anns] = await Promise.all([site.visitor, member, cast.ann].map(followAll));
  await setVisibility('PRIVATE');
  await expectEnded(visitors);

  const { league } = await member.query(`{ league(slug: ${given.slug}) { viewerScreenKey } }`);
  const walls = await followAll(new Client(site.url, league.viewerScreenKey));
  await cast.organize('playerRemove', { playerId: member.playerId });
  await expectEnded([...members, ...walls]);

  expect(anns.flatMap(({ received }) => received.filter(({ errors }) => errors))).toEqual([]);
  await Promise.all([...visitors, ...members, ...walls, ...anns].map((feed) => feed.close()));
});

test('an update that a crowd shares reaches its members, and stops for one who has signed out', async () => {
  const leaver = await cast.joined();
  const document = `subscription { matchUpdated(matchId: ${given.matchId}) { wait { actedCount } } }`;
  const [left, stayed] = [leaver, cast.bo].map((caller) => caller.subscribe(document));
  await until(() => left.received[0] && stayed.received[0]);
  await leaver.mutate('sessionDelete', {});
  await cast.di.mutate('throwSubmit', { matchId: JSON.parse(given.matchId), round: 1, choice: 'ROCK' });
  await until(() => stayed.received[1]?.data && left.received[1]);
  expect(left.received.map(({ data }) => Boolean(data))).toEqual([true, false]);
  await Promise.all([left.close(), stayed.close()]);
});

/** Each query and subscription that takes something of the league's. */
const aboutTheLeague = (): string[] =>
  rootFields
    .map(([root, , field]) => `${root.toLowerCase()} ${selectAll(field, given, ROOTS)}`)
    .filter((document) => madeUp(document) !== document);

test('an administrator who opens it is shown what a stranger would be of a public league, and no more', async () => {
  const administrator = await site.administrator();
  const shownTo = async (caller: Client) => {
    const fields = new Map<string, boolean>();
    for (const document of aboutTheLeague())
      noteFields({ __typename: 'Query', ...(await ask(caller, document)).data }, cast.leagueId, fields);
    return fields;
  };
  await administrator.mutate('leagueVisit', { leagueId: cast.leagueId, reason: 'A report' });
  const visiting = await shownTo(administrator);
  expect(visiting.get('Match.id')).toBe(true);
  await setVisibility('PUBLIC');
  expect(visiting).toEqual(await shownTo(cast.callers.stranger));
});

test("a purge looks in every table that is a league's, or names something of one", async () => {
  const purged = (await purgeOrder(site.db)).map(({ table }) => table);
  const OF_A_LEAGUE = /^(league|player|match|offer|season|stage|fixture|team|message)_ids?$/;
  const missed = (await listTables(site.db)).filter(
    ({ name, columns }) => !purged.includes(name) && columns.some((column) => OF_A_LEAGUE.test(column.name)),
  );
  expect(missed.map(({ name }) => name)).toEqual(['league_heads']);
  const declared = site.platform.features.flatMap(({ tables = {}, projections = [] }) => [
    ...Object.keys(tables).filter((table) => tables[table].league !== 'NONE'),
    ...projections.flatMap((projection) => projection.tables),
  ]);
  expect(declared.filter((table) => !purged.includes(table))).toEqual([]);
});

// This one is last, since it leaves no league.
test('once deleted it is gone for its members too, and after 30 days no table has a trace of it', async () => {
  const { leagueId, league } = cast;
  const feeds = await followAll(cast.ann);
  await cast.organize('leagueDelete', { leagueId, slug: league.slug });
  await expectEnded(feeds);
  await Promise.all(feeds.map((feed) => feed.close()));
  for (const caller of [league.organizer, cast.ann, cast.callers["player's link"]]) {
    for (const document of aboutTheLeague())
      expect(await ask(caller, document)).toEqual(await ask(caller, madeUp(document)));
  }

  await site.notified();
  const events = await site.platform.log.read(leagueId, 0, 100_000);
  // Every id in its log, but for those of accounts, which are the site's.
  const accounts = (await site.db.query<{ id: string }>(sql`select id from accounts`)).map(({ id }) => id);
  const said = JSON.stringify(events.map(({ streamId, data }) => [streamId, data]));
  const ids = [...new Set(said.match(/(?<=")(?=[a-z]*\d)[\da-z]{16}(?=")/g))].filter(
    (id) => !accounts.includes(id),
  );
  const trace = new RegExp([leagueId, league.slug, JSON.parse(given['team.id']), ...ids].join('|'));
  const traces = async () => [
    ...new Set((await allRows(site.db)).filter(({ text }) => trace.test(text)).map(({ table }) => table)),
  ];
  const others = () =>
    site.db.query(
      sql`select league_id, count(*) from events where league_id <> ${leagueId} group by 1 order by 1`,
    );
  const before = await others();
  expect((await traces()).length).toBeGreaterThan(30);

  await site.outageUntil(site.clock.now() + 30 * DAY);
  await until(
    async () => (await site.db.query(sql`select from leagues where id = ${leagueId}`)).length === 0,
  );
  // Both keep only its id.
  expect(await traces()).toEqual(['administrator_acts', 'league_heads']);
  expect(await others()).toEqual(before);

  await site.worker.consumers.deliver(leagueId, events);
  expect(await traces()).toEqual(['administrator_acts', 'league_heads']);
}, 120_000);
