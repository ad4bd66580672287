import { sql } from '@throwdown/database';
import { demoPlay, newOrganizerLink, seedDemo } from '@throwdown/demo';
import { features } from '@throwdown/features';
import { Platform } from '@throwdown/runtime';
import { readSettings } from '@throwdown/settings';
import { type Data, TestClock, testDatabase, TestSite, until } from '@throwdown/test-site';

const NOW = '2027-03-10T15:00:00Z';
let site: TestSite;
let leftBehind: unknown[];

beforeAll(async () => {
  const db = await testDatabase();
  const settings = readSettings({ LOG_LEVEL: 'silent' });
  const platform = await Platform.open({
    settings,
    features,
    clock: new TestClock(NOW),
    db: { ...db, close: async () => {} },
  });
  // The third import fails, as if the process had been killed there.
  await db.query(sql`alter table match_titles add constraint cut check (title <> 'Superfly')`);
  await expect(seedDemo(platform)).rejects.toThrow('cut');
  leftBehind = await db.query(sql`select from leagues union all select from events`);
  await db.query(sql`alter table match_titles drop constraint cut`);

  await seedDemo(platform);
  await seedDemo(platform);
  await platform.close();
  site = await TestSite.start({ db, now: NOW });
});
afterAll(() => site.stop());

async function demo(selection: string, client = site.visitor): Promise<Data> {
  return (await client.query(`{ league(slug: "demo") { ${selection} } }`)).league;
}

it('leaves nothing behind when it is cut off', () => {
  expect(leftBehind).toEqual([]);
});

it('holds the five published games once, with their credits', async () => {
  const { matches, ratings } = await demo(`matches(first: 1000) { nodes { title source } }
    ratings(game: DIPLOMATIC_RPS, first: 1) { nodes { player { name } exact } }`);
  const credited = matches.nodes.filter(({ source }: Data) => source !== null);
  expect(credited.map(({ title }: Data) => title).sort()).toEqual([
    'Bundle v Cackle',
    'Djinni',
    'Inaugural',
    'Palisades',
    'Superfly',
  ]);
  expect(ratings.nodes).toEqual([{ player: { name: 'Kateri' }, exact: '2231/336' }]);
});

it('has a finished season, a finished cup and one under way, played in the past by generated players', async () => {
  const { seasons, players, matches } = await demo(`
    seasons { nodes { name tournament champions { kind } stages { game status tieBreaks } } }
    players(kind: GENERATED) { totalCount }
    matches(first: 1000, since: "2000-01-01T00:00:00Z") { nodes { mode startedAt ending } }`);
  expect(seasons.nodes).toMatchObject([
    {
      name: 'Season 2',
      champions: [],
      stages: [
        { game: 'WORD_RPS', status: 'RUNNING' },
        { game: 'DIPLOMATIC_RPS', status: 'RUNNING' },
      ],
    },
    {
      name: 'Club Cup',
      tournament: true,
      champions: [{ kind: 'GENERATED' }],
      stages: [{ status: 'FINISHED' }],
    },
    { name: 'Season 1', champions: [{ kind: 'GENERATED' }] },
  ]);
  // So no dead heat can hold up its playoff, whatever the results.
  expect(seasons.nodes[2].stages[0].tieBreaks.at(-1)).toBe('SEED');
  expect(players.totalCount).toBe(8);
  const online = matches.nodes.filter(({ mode }: Data) => mode === 'ONLINE');
  expect(online.length).toBeGreaterThanOrEqual(28 + 3 + 3 + 4 * 5);
  expect(online.filter(({ startedAt, ending }: Data) => startedAt > NOW || /FORFEIT/.test(ending))).toEqual(
    [],
  );
});

it('has no account, and makes an organizer of whoever takes the latest link', async () => {
  expect(await site.db.query(sql`select from accounts`)).toEqual([]);
  const newToken = async () => (await newOrganizerLink(site.platform))?.split('/').at(-1);
  const [old, token] = [await newToken(), await newToken()];
  const person = await site.signUp('Ann');
  expect(await person.refusal('playerClaim', { token: old })).toMatchObject({ code: 'INVALID_LINK' });
  await person.mutate('playerClaim', { token });
  await site.settle();
  expect((await demo('inviteCode', person)).inviteCode).toEqual(expect.any(String));
  expect(await newOrganizerLink(site.platform)).toBeNull();
});

it('plays on while it is watched, into another season, and no further than its bound', async () => {
  const { id: leagueId } = await demo('id');
  const head = async () => (await site.platform.log.heads([leagueId]))[0];
  const [chore, before] = [await demoPlay(site.platform), await head()];
  await chore.run();
  expect(await head()).toBe(before);

  const feed = site.visitor.subscribe(
    'subscription { leagueUpdated(slug: "demo", tablesOnly: true) { position } }',
  );
  await until(() => feed.received.length > 0);
  await (await demoPlay(site.platform, before)).run();
  expect(await head()).toBe(before);
  for (
    let round = 0;
    round < 200 && (await demo('currentSeason { name }')).currentSeason.name !== 'Season 3';
    round++
  ) {
    await chore.run();
    await site.settle();
  }
  const { seasons } = await demo('seasons { nodes { name closedAt } }');
  expect(seasons.nodes).toEqual(
    expect.arrayContaining([
      { name: 'Season 2', closedAt: expect.any(String) },
      { name: 'Season 3', closedAt: null },
    ]),
  );
}, 120_000);
