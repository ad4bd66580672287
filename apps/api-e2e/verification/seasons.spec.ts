import { Readable } from 'node:stream';
import { FORMATS } from '@throwdown/competition';
import { sql } from '@throwdown/database';
import { type Data, TestSite } from '@throwdown/test-site';
import { verifyLeague, verifySite } from '@throwdown/verification';
import { Club } from '../seasons/fixtures/club';

const NAMES = 'ABCDEF';

let site: TestSite;
let club: Club;
let lines: string[];
const stageIds: Record<string, string> = {};

/** The earlier letter wins every duel. In a game for more, the last letter is out in each round. */
async function playOut(stageId: string): Promise<void> {
  const next = async (): Promise<Data> =>
    (
      await club.stage(
        stageId,
        'matches(status: IN_PLAY) { nodes { id game wait { round } seats(remaining: true) { nodes { player { name } } } } }',
      )
    ).matches.nodes;
  for (let matches = await next(); matches.length > 0; matches = await next()) {
    for (const { id: matchId, game, wait, seats } of matches) {
      const [winner, ...rest] = seats.nodes.map(({ player }: Data) => player.name).sort();
      if (game === 'WORD_RPS')
        await club.organizer.mutate('resultRecord', { matchId, scores: club.scores(winner, rest[0]) });
      else {
        const entries = [winner, ...rest].map((name) => ({
          playerId: club.id(name),
          entry: name === rest.at(-1) ? 'S' : 'R',
        }));
        await club.organizer.mutate('roundEnter', { matchId, round: wait.round, entries });
      }
    }
    await site.settle();
  }
}

beforeAll(async () => {
  site = await TestSite.start();
  club = await Club.found(site, NAMES);
  const members = [...'AD'].map((name) => ({ playerId: club.id(name), squad: 'Reds' }));
  await club.do('squadsUpdate', { seasonId: club.seasonId, members });
  for (const [format, { suits, options }] of Object.entries(FORMATS)) {
    const game = suits('WORD_RPS') ? 'WORD_RPS' : 'DIPLOMATIC_RPS';
    stageIds[format] = await club.start(format, NAMES, {
      game,
      play: { scorekeeper: true },
      ...(options.includes('rounds') && { rounds: 2 }),
    });
    await playOut(stageIds[format]);
  }
  const playoff = await club.start('KNOCKOUT', '', {
    qualification: { stageIds: [stageIds.ROUND_ROBIN], count: 4 },
  });
  await playOut((stageIds.playoff = playoff));
  await club.do('seasonClose', { seasonId: club.seasonId, decidingStageId: playoff });
  lines = (await site.visitor.download(`/leagues/${club.league.slug}/events.ndjson`)).bytes
    .toString()
    .trimEnd()
    .split('\n');
}, 120_000);
afterAll(() => site.stop());

const onSite = () => verifySite(`${site.url}/leagues/${club.league.slug}`);
const lineOf = (type: string, stage?: string) =>
  lines.findIndex((line) => line.includes(`"throwdown.${type}.v1"`) && line.includes(stageIds[stage] ?? ''));

/** What verify says once one event's data has been changed. It must name that event. */
async function problemWith(at: number, change: (data: Data) => unknown, named = at): Promise<string> {
  const event = JSON.parse(lines[at]);
  change(event.data);
  const { problem } = await verifyLeague(Readable.from(lines.with(at, JSON.stringify(event))));
  expect(problem).toMatch(new RegExp(`^Event ${named + 1}, `));
  return problem;
}

const another = (ids: string[]) => club.idsOf(NAMES).findLast((id) => !ids.includes(id));
const seatAnother = (data: Data) => {
  const seats = data.playerIds ?? data.sides;
  seats[Math.max(0, seats.findIndex(Boolean))] = another(seats);
};

test('a season with a stage of every format holds, and its tables are those of the site', async () => {
  const { problem, seasons } = await onSite();
  expect(problem).toBeNull();
  expect(seasons).toMatchObject([
    { championIds: [club.id('A')], stages: Object.values(stageIds).map((stageId) => ({ stageId })) },
  ]);
});

test.each(Object.keys(FORMATS))('a tampered draw of a %s is named', async (format) => {
  expect(await problemWith(lineOf('fixture.scheduled', format), seatAnother)).toContain(
    'the rules give FixtureScheduled',
  );
});

test('so is a later Swiss pairing, and a bye that went to another', async () => {
  const last = lines.findLastIndex(
    (line) => line.includes('fixture.scheduled') && line.includes(stageIds.SWISS),
  );
  expect(await problemWith(last, seatAnother)).toMatch(/the rules give FixtureScheduled.*"round":2/);
  expect(
    await problemWith(lineOf('bye.given', 'KNOCKOUT'), (data) => (data.playerId = club.id('F'))),
  ).toContain('the rules give ByeGiven');
});

test.each(['KNOCKOUT', 'DOUBLE_ELIMINATION', 'HEATS'])(
  'a player who goes on in a %s without having won is named',
  async (format) => {
    expect(await problemWith(lineOf('fixture.paired', format), seatAnother)).toContain(
      'the rules give FixturePaired',
    );
  },
);

test('so is one who qualifies without having done so', async () => {
  const problem = await problemWith(
    lineOf('entrant.added', 'playoff'),
    (data) => (data.playerId = club.id('F')),
    lineOf('stage.started', 'playoff'),
  );
  expect(problem).toContain('the tables send');
});

test("so is a result that is not its match's, and a match between others than were drawn", async () => {
  const noted = lineOf('fixture.result.noted', 'ROUND_ROBIN');
  expect(await problemWith(noted, ({ result }) => (result.winnerId = another([result.winnerId])))).toContain(
    'the rules give FixtureResultNoted',
  );
  const started = lineOf('match.started', 'ROUND_ROBIN');
  expect(await problemWith(started, seatAnother, lineOf('fixture.started', 'ROUND_ROBIN'))).toContain(
    'does not seat the players',
  );
});

test('so is a champion who did not win', async () => {
  for (const championId of [club.id('B'), null])
    expect(await problemWith(lineOf('season.closed'), (data) => (data.championId = championId))).toContain(
      `the tables give the title to ${club.id('A')}`,
    );
});

// Each harm stays, so they come in the reverse of the order in which they are looked for.
test('a site whose champion or table is not what its events give is caught', async () => {
  const [A, B] = club.idsOf('AB');
  const falsify = (id: string, change: object) =>
    site.db.query(
      sql`update standings set data = (data::jsonb || ${JSON.stringify(change)}::text::jsonb)::json where table_id = ${id} and player_id = ${A}`,
    );
  await site.db.query(sql`
    update standing_tables set summary = summary || jsonb_build_object('championIds', jsonb_build_array(${B}::text)) where id = ${stageIds.playoff}`);
  expect((await onSite()).problem).toBe(
    `The events give the title of season ${club.seasonId} to ${A}, and the site to ${B}.`,
  );
  await falsify(club.seasonId, { rank: 2 });
  expect((await onSite()).problem).toContain(`In row 1 of season ${club.seasonId}`);
  await site.db.query(sql`delete from squads where season_id = ${club.seasonId}`);
  expect((await onSite()).problem).toMatch(
    /^In row 1 of the squad table of stage \S+, the events give squad \S+ at rank 1 with 7 points, and the site shows nobody/,
  );
  await falsify(stageIds.ROUND_ROBIN, { points: 4 });
  expect((await onSite()).problem).toBe(
    `In row 1 of stage ${stageIds.ROUND_ROBIN}, the events give player ${A} at rank 1 with 5 points, and the site shows player ${A} at rank 1 with 4 points.`,
  );
});
