import { asPlayer } from '@throwdown/access';
import { Projector } from '@throwdown/consumers';
import { raw, sql } from '@throwdown/database';
import { unwrap } from '@throwdown/kernel';
import { SubmitThrow } from '@throwdown/matches';
import { type Data, TestSite, until } from '@throwdown/test-site';
import { Club } from '../seasons/fixtures/club';

let site: TestSite;
let elsewhere: string;
let throwElsewhere: () => Promise<unknown>;

beforeAll(async () => {
  site = await TestSite.start();
  const { id, organizer, players } = await site.league(['Ann', 'Bo']);
  const duel = { leagueId: id, game: 'WORD_RPS', playerIds: [players.Ann.playerId, players.Bo.playerId] };
  const { match } = await organizer.mutate('matchStart', { ...duel, closeEarly: false }, 'match { id }');
  let thrown = 0;
  elsewhere = id;
  throwElsewhere = () =>
    players.Ann.mutate('throwSubmit', { matchId: match.id, round: 1, choice: 'AB'[thrown++ % 2] });
});
afterAll(() => site.stop());

const names = (count: number) => Array.from({ length: count }, (_, index) => `Person ${index}`);
const withAddresses = (count: number) => names(count).map((name, index) => `${name},p${index}@example.org`);
const roster = (club: Club, lines: string[]) =>
  club.organizer.mutate(
    'rosterImport',
    { leagueId: club.league.id, text: lines.join('\n') },
    'addedCount rows { player { id } }',
  );

/**
 * Throws in another league while the work lasts, and counts the rows of `table` again and again. They must come all
 * at once, and on PGlite a throw must commit between two of their slices.
 */
async function expectSliced<T>(club: Club, table, work: () => Promise<T>): Promise<T> {
  const look = async (): Promise<Data> => {
    const [seen] = await site.db.query(sql`
      select count(*), (select min(transaction::text::bigint) from pg_prepared_xacts) as write,
        (select position from league_heads where league_id = ${elsewhere}) as head
      from ${table} and league_id = ${club.league.id}`);
    return seen;
  };
  await site.settle();
  const seen = [await look()];
  let working = true;
  const meanwhile = async (step: () => Promise<unknown>) => {
    while (working) await step();
  };
  const stored = (value: T) => until(async () => seen.at(-1).count !== seen[0].count).then(() => value);
  const [value] = await Promise.all([
    work()
      .then(stored)
      .finally(() => (working = false)),
    meanwhile(throwElsewhere),
    // A throw lasts for half the slices of a small write, so a look after each would often miss it.
    meanwhile(async () => seen.push(await look())),
  ]);
  await site.settle();
  seen.push(await look());
  expect(new Set(seen.map(({ count }) => count)).size).toBe(2);
  const { write } = seen.findLast(({ count }) => count === seen[0].count);
  const heads = seen.filter((each) => write && each.write === write).map(({ head }) => head);
  if (!site.db.channel) expect(new Set(heads).size).toBeGreaterThan(1);
  return value;
}

test('a large roster is added all at once, and so are its addresses, while another league plays', async () => {
  const club = await Club.found(site, '');
  const added = await expectSliced(club, sql`players where true`, () => roster(club, names(4000)));
  expect(added.addedCount).toBe(4000);
  await expectSliced(club, sql`players where email like 'p%'`, () => roster(club, withAddresses(4000)));
  const last = `{ player(id: "${added.rows.at(-1).player.id}") { name email } }`;
  expect((await club.organizer.query(last)).player).toEqual({
    name: 'Person 3999',
    email: 'p3999@example.org',
  });
}, 120_000);

test('a large roster that is sent twice at once adds everyone once', async () => {
  const club = await Club.found(site, '');
  const both = await Promise.all([roster(club, withAddresses(1500)), roster(club, withAddresses(1500))]);
  expect(both.map(({ addedCount }) => addedCount).sort()).toEqual([0, 1500]);
});

test('a roster that fails half way leaves no player and no event', async () => {
  const club = await Club.found(site, '');
  const stored = () =>
    site.db.query(sql`
      select (select count(*) from players where league_id = ${club.league.id}) as players,
        (select count(*) from events where league_id = ${club.league.id}) as events`);
  const before = await stored();
  await site.settle();
  await site.db.query(
    sql`alter table players add constraint unlucky check (name <> 'Person 1313') not valid`,
  );
  await expect(roster(club, names(2000))).rejects.toThrow();
  expect(await stored()).toEqual(before);
  await site.db.query(sql`alter table players drop constraint unlucky`);
  expect((await roster(club, names(2000))).addedCount).toBe(2000);
});

test('a large stage gets its table all at once, while another league plays', async () => {
  const club = await Club.found(site, '');
  const playerIds = (await roster(club, names(2000))).rows.map(({ player }) => player.id);
  const input = club.stageInput('SERIES', '', { playerIds, rounds: 3 });
  const draft = () => club.organizer.mutate('stageCreate', input, 'stage { id }');
  const stageId = (await expectSliced(club, sql`standings where true`, draft)).stage.id;
  expect(await club.stage(stageId, 'standings(first: 1) { totalCount }')).toEqual({
    standings: { totalCount: 2000 },
  });
}, 120_000);

test('a round robin of 128 gets all its fixtures at once, while another league plays', async () => {
  const club = await Club.found(site, '');
  const playerIds = (await roster(club, names(128))).rows.map(({ player }) => player.id);
  const stageId = await club.draft('ROUND_ROBIN', '', { playerIds, double: true });
  const fixtures = sql`events where type = 'FixtureScheduled'`;
  await expectSliced(club, fixtures, () => club.organizer.mutate('stageStart', { stageId }));
  expect((await club.stage(stageId, 'fixtures(first: 0) { totalCount }')).fixtures.totalCount).toBe(
    128 * 127,
  );
}, 120_000);

test('a large game is listed and rated in slices, with the rows that a rebuild gives', async () => {
  const club = await Club.found(site, '');
  const leagueId = club.league.id;
  const playerIds: string[] = (await roster(club, names(1600))).rows.map(({ player }) => player.id);
  const game = { leagueId, game: 'DIPLOMATIC_RPS', playerIds };
  const start = () => club.organizer.mutate('matchStart', game, 'match { id }');
  const matchId = (await expectSliced(club, sql`match_listings where true`, start)).match.id;
  // Paper beats rock, so the first players stay in.
  const play = (round: number, size: number, staying: number) =>
    Promise.all(
      playerIds.slice(0, size).map((playerId, seat) => {
        const input = { matchId, round, choice: seat < staying ? 'P' : 'R' };
        return site.platform.command(SubmitThrow, input, asPlayer(leagueId, playerId)).then(unwrap);
      }),
    );
  await play(1, 1600, 1100);
  await site.settle();
  await play(2, 1100, 1);
  await site.settle();

  const tables = ['match_seats', 'match_listings', 'match_totals', 'rating_points', 'ratings'];
  const digests = () =>
    Promise.all(
      tables.map(async (table) => {
        const [rows] = await site.db.query(sql`
          select count(*), md5(string_agg(t::text, '' order by t::text)) from ${raw(table)} t where league_id = ${leagueId}`);
        return rows;
      }),
    );
  const sliced = await digests();
  expect(sliced.map(({ count }) => count)).toEqual([1600, 1601, 1601, 1600, 1600]);
  await new Projector(site.platform, site.platform.projections).rebuild(leagueId);
  expect(await digests()).toEqual(sliced);
}, 120_000);
