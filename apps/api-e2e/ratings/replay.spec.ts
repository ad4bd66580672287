import { Projector } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { unwrap } from '@throwdown/kernel';
import { entriesOf, formatFraction, rate } from '@throwdown/rating';
import { previewRatings, ratingsFeature } from '@throwdown/ratings';
import { type Data, TestSite } from '@throwdown/test-site';
import fc from 'fast-check';
import { addHistory, addPeople } from '../matches/fixtures/history';

const [FIRST_DAY, HOUR] = [Date.parse('2025-01-01T00:00:00Z'), 3_600_000];
const GAMES = ['CLASSIC_RPS', 'DIPLOMATIC_RPS'];

let site: TestSite;
let league: Awaited<ReturnType<TestSite['league']>>;
let ids: string[];
let matchIds: string[];

const past = fc.record({
  seats: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 2, maxLength: 3 }),
  hour: fc.nat(200),
});
const add = (drawn: { seats: number[]; hour: number }[]) =>
  addHistory(
    site,
    league.id,
    drawn.map(({ seats, hour }) => ({
      playerIds: seats.map((seat) => ids[seat]),
      startedAt: FIRST_DAY + hour * HOUR,
    })),
  );

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league();
  ids = await addPeople(site, league.id, 8);
  // Enough for several slices in each game, with many matches at the same moment.
  matchIds = await add(fc.sample(past, { seed: 1, numRuns: 560 }));
  await site.settle();
}, 200_000);
afterAll(() => site.stop());

async function shown(): Promise<Data[]> {
  const rows = `nodes { player { id } value exact deviation played wins draws losses
    history(first: 1000) { totalCount nodes { value change } } }`;
  const tables = GAMES.map((game) => `${game}: ratings(game: ${game}, first: 8) { ${rows} }`);
  const found = (await site.visitor.query(`{ league(slug: "${league.slug}") { ${tables} } }`)).league;
  return GAMES.map((game) => found[game].nodes);
}

/** Every match rated in one go, with no slices and nothing stored. */
async function expectRight(): Promise<void> {
  const stored = await site.db.query<Data>(
    sql`select state from rated_matches where league_id = ${league.id}`,
  );
  const merged = await site.db.query<Data>(sql`select * from rating_merges`);
  const merges = new Map(merged.map(({ duplicateId, playerId }) => [duplicateId, playerId]));
  for (const [index, table] of (await shown()).entries()) {
    const points = rate(
      stored.flatMap(({ state }) => (state.game === GAMES[index] ? entriesOf(state, merges) : [])),
    );
    expect(table).toHaveLength(new Set(points.map(({ playerId }) => playerId)).size);
    for (const { player, history, exact, ...latest } of table) {
      const own = points.filter(({ playerId }) => playerId === player.id);
      expect(history).toEqual({
        totalCount: own.length,
        nodes: own.map(({ value, change }) => ({ value, change })),
      });
      expect(own.at(-1)).toMatchObject(latest);
      expect(exact).toBe(own.map((point) => point.exact && formatFraction(point.exact)).at(-1));
    }
  }
}

test('back-dated results, voids and merges leave exactly what a rebuild gives, and what a preview said', async () => {
  const step = fc.record({ late: fc.array(past, { minLength: 1, maxLength: 3 }), voided: fc.nat(559) });
  for (const { late, voided } of fc.sample(step, { seed: 2, numRuns: 3 })) {
    await add(late);
    await site.settle();
    const matchId = matchIds[voided];
    const shifts = unwrap(
      await previewRatings(site.platform, league.id, [{ type: 'MatchVoided', data: { matchId } }]),
    );
    await league.organizer.mutate('matchVoid', { matchId, reason: 'Misheard' });
    await site.settle();
    await expectRight();
    const tables = await shown();
    for (const { game, playerId, after } of shifts)
      expect(tables[GAMES.indexOf(game)].find(({ player }: Data) => player.id === playerId).value).toBe(
        after,
      );
  }
  await league.organizer.mutate('playersMerge', { playerId: ids[5], duplicateId: ids[0] });
  ids[0] = ids[5];
  await site.settle();
  await expectRight();

  const live = await shown();
  await new Projector(site.platform, site.platform.projections).rebuild(league.id, ['ratings']);
  expect(await shown()).toEqual(live);
}, 200_000);

test('a result writes no point that it does not change', async () => {
  const versions = () =>
    site.db.query<Data>(sql`select match_id, player_id, xmin::text from rating_points order by 1, 2`);
  const before = await versions();
  const [matchId] = await add([{ seats: [6, 7], hour: -1 }]);
  await site.settle();
  expect((await versions()).filter((point) => point.matchId !== matchId)).toEqual(before);
  await expectRight();
});

test('a replay shows nothing until it is whole, and one that is cut off leaves nothing behind', async () => {
  const [projection] = ratingsFeature.projections;
  const { apply } = projection;
  const before = await shown();
  const between: Data[] = [];
  const spy = jest.spyOn(projection, 'apply').mockImplementationOnce((tx, events, leagueId, log, pause) =>
    apply(tx, events, leagueId, log, async () => {
      await pause();
      // Only a pause that has let go of PGlite's connection lets this through.
      if (between.push(await shown()) === 2) throw new Error('The power has gone');
    }),
  );
  await add([{ seats: [1, 2], hour: -2 }]);
  await site.settle();
  spy.mockRestore();
  expect(between).toEqual([before, before]);
  expect(await shown()).not.toEqual(before);
  await expectRight();
});
