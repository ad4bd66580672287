import { sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { Platform } from '@throwdown/runtime';
import { readSettings } from '@throwdown/settings';
import { type Data, TestClock, testDatabase, TestSite } from '@throwdown/testing';
import { newOrganizerLink, seedDemo } from './index';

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
