// Two api processes, a worker and a portal, on PostgreSQL and Kafka.
import { readFileSync } from 'node:fs';
import { openPostgres, sql } from '@throwdown/database';
import { type CloudEvent, cloudEventSchema } from '@throwdown/event-log';
import { publishedGames } from '@throwdown/records';
import {
  caughtUp,
  freePort,
  inCheckout,
  kcat,
  Machine,
  metric,
  newTopic,
  type Process,
} from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { Client, type Data, foundLeague, PASSWORD, until } from '@throwdown/testing';
import { type Entrant, joinCrowd, ratingsOf, startMatch } from './play';

const expected = JSON.parse(readFileSync(inCheckout('libs/records/fixtures/expected.json'), 'utf8'));
const machine = new Machine();
const topic = newTopic();
let DATABASE_URL: string;
let api: Process;
let otherApi: Process;
let worker: Process;

beforeAll(async () => {
  DATABASE_URL = await testPostgresUrl();
  const settings = { ...topic, DATABASE_URL, LOG_LEVEL: 'debug' };
  const PORT = String(await freePort());
  const portal = await machine.start('portal', { API_URL: `http://127.0.0.1:${PORT}/graphql` });
  [api, otherApi, worker] = await Promise.all([
    machine.start('api', { ...settings, PORT, PORTAL_URL: portal.url }),
    machine.start('api', settings),
    machine.start('worker', settings),
  ]);
  await until(() => worker.service.output().includes('Reading from Kafka'));
});

afterAll(() => machine.dispose());

/** A league's events as kcat shows them, each once. */
async function eventsOnTopic(leagueId: string): Promise<(CloudEvent & { data: Data })[]> {
  await caughtUp(worker);
  const values = (await kcat(topic))
    .filter((line) => line.startsWith(leagueId))
    .map((line) => line.split('\t')[2]);
  return [...new Set(values)].map((value = '') => cloudEventSchema.parse(JSON.parse(value)));
}

const ofType = <Event extends CloudEvent>(events: Event[], type: string): Event[] =>
  events.filter((event) => event.type === `throwdown.${type}.v1`);

test('the published games go through the log, Kafka and the projections to GraphQL and the page', async () => {
  const { id, slug, organizer } = await foundLeague(api.url, []);
  const played: Record<string, Data> = {};
  for (const { title, text } of publishedGames()) {
    const selection = `match { winner { name } seats(first: 20) { nodes { player { name } anteChange } }
      rounds(first: 20) { nodes { dividend eliminated(first: 20) { nodes { player { name } } } } } }`;
    played[title.toLowerCase()] = (
      await organizer.mutate('matchImport', { leagueId: id, text }, selection)
    ).match;
  }
  const events = await eventsOnTopic(id);
  expect(events.map(({ position }) => position)).toEqual(events.map((_, index) => index + 1));
  expect(ofType(events, 'match.ended')).toHaveLength(5);

  const valueOf = (fraction: string): number =>
    fraction
      .split('/')
      .map(Number)
      .reduce((a, b) => a / b);
  for (const title of ['inaugural', 'palisades', 'superfly']) {
    const { winner, seats, rounds } = played[title];
    expect(winner.name).toBe(expected[title].winner);
    const changes = seats.nodes.map(({ player, anteChange }: Data) => [player.name, anteChange]);
    expect(Object.fromEntries(changes)).toEqual(expected[title].changes);
    expect(
      rounds.nodes.map(({ dividend, eliminated }: Data) => [
        valueOf(dividend),
        eliminated.nodes.map(({ player }: Data) => player.name).sort(),
      ]),
    ).toEqual(
      expected[title].rounds.map(({ dividend, eliminated }: Data) => [
        valueOf(dividend),
        eliminated.toSorted(),
      ]),
    );
  }

  const ratings = await ratingsOf(otherApi.url, slug);
  expect(Object.fromEntries(ratings.map(({ player, exact }) => [player.name, exact]))).toEqual(
    expected.ratingsAfterAllThree,
  );
  expect(ratings[0]).toMatchObject({ rank: 1, player: { name: 'Kateri' }, exact: '2231/336' });
  expect(await (await fetch(`${api.url}/leagues/${slug}`)).text()).toContain('Kateri');

  const wordRatings = await ratingsOf(api.url, slug, 'WORD_RPS');
  const db = openPostgres(DATABASE_URL);
  await db.query(sql`update ratings set value = 0`).finally(() => db.close());
  expect(await ratingsOf(api.url, slug)).not.toEqual(ratings);
  await machine.output(['rebuild'], { DATABASE_URL });
  expect(await ratingsOf(api.url, slug)).toEqual(ratings);
  expect(await ratingsOf(api.url, slug, 'WORD_RPS')).toEqual(wordRatings);
});

test('kcat sees throws, challenges and eliminations, and neither it nor a log a sealed choice, name or address', async () => {
  const league = await foundLeague(api.url, ['Annabelle', 'Bartholomew', 'Cordelia']);
  const { Annabelle: ann, Bartholomew: bart, Cordelia: cordelia } = league.players;
  const words = await startMatch(league, [ann, bart], { game: 'WORD_RPS' });
  await ann.mutate('throwSubmit', { matchId: words, round: 1, choice: 'A' });
  await bart.mutate('throwSubmit', { matchId: words, round: 1, choice: 'B' });
  await ann.mutate('challengeRaise', { matchId: words, round: 1 });
  await bart.mutate('challengeAnswer', { matchId: words, answer: 'bat' });
  const matchId = await startMatch(league, [ann, bart, cordelia], { closeEarly: true });
  for (const [player, choice] of [
    [ann, 'PAPER'],
    [bart, 'PAPER'],
    [cordelia, 'ROCK'],
  ] as const) {
    await player.mutate('throwSubmit', { matchId, round: 1, choice });
  }

  // A throw that the database refuses is logged with the database's own words, which quote the row.
  const db = openPostgres(DATABASE_URL);
  await db.query(sql`alter table events add constraint full_disk check (secret is null) not valid`);
  const sealed = { matchId, round: 2, choice: 'SCISSORS' };
  await expect(bart.mutate('throwSubmit', sealed)).rejects.toThrow('INTERNAL_SERVER_ERROR');
  await db.query(sql`alter table events drop constraint full_disk`);
  await db.close();
  const { commitment, match } = await ann.mutate(
    'throwSubmit',
    sealed,
    'commitment match { viewerSeat { sealedThrow { salt } } }',
  );

  const events = await eventsOnTopic(league.id);
  expect(ofType(events, 'throw.revealed').map(({ data }) => data.choice)).toEqual([
    'A',
    'B',
    'PAPER',
    'PAPER',
    'ROCK',
  ]);
  expect(ofType(events, 'challenge.raised')).toMatchObject([
    { data: { challengerId: ann.playerId, text: 'B' } },
  ]);
  expect(ofType(events, 'player.eliminated')).toMatchObject([{ data: { playerId: cordelia.playerId } }]);
  expect(events.at(-1)?.data).toEqual({ matchId, round: 2, playerId: ann.playerId, commitment });

  expect(machine.logs()).toContain('full_disk');
  const secrets = [
    match.viewerSeat.sealedThrow.salt,
    ann.token,
    PASSWORD,
    '@example.org',
    ...Object.keys(league.players),
  ];
  const onTopic = (await kcat(topic)).join('\n');
  expect(onTopic).toContain('content-type=application/cloudevents+json');
  expect(secrets.filter((secret) => onTopic.includes(secret))).toEqual([]);
  expect([...secrets, 'SCISSORS'].filter((secret) => machine.logs().includes(secret))).toEqual([]);
});

test('1,000 players throw at once through two api processes, and then race the close', async () => {
  const league = await foundLeague(api.url, []);
  const crowd = await joinCrowd(DATABASE_URL, league, 1000);
  const matchId = await startMatch(league, crowd, { closeEarly: false });
  const toss = ({ token }: Entrant, index: number, round: number): Promise<Data> =>
    new Client(index % 2 ? api.url : otherApi.url, token).attempt(
      'throwSubmit',
      { matchId, round, choice: 'ROCK' },
      'commitment',
    );

  const first = await Promise.all(crowd.map((entrant, index) => toss(entrant, index, 1)));
  expect(first.flatMap(({ userErrors }) => userErrors)).toEqual([]);
  await league.organizer.mutate('roundClose', { matchId, round: 1 });

  // The close goes out when the first answer is in, with the other throws still on their way.
  const racing = crowd.slice(1).map((entrant, index) => toss(entrant, index, 2));
  await Promise.all([racing[0], racing[1]]);
  await league.organizer.mutate('roundClose', { matchId, round: 2 });
  const second = [
    ...(await Promise.all(crowd.slice(0, 1).map((late) => toss(late, 0, 2)))),
    ...(await Promise.all(racing)),
  ];
  const codes = new Set(second.flatMap(({ userErrors }) => userErrors.map(({ code }: Data) => code)));
  expect([...codes]).toEqual(['ELIMINATED']);

  const events = await eventsOnTopic(league.id);
  for (const [index, answers] of [first, second].entries()) {
    const inRound = (type: string): Data[] =>
      ofType(events, type)
        .map(({ data }) => data)
        .filter(({ round }) => round === index + 1);
    const acknowledged = answers.flatMap(({ commitment }) => commitment ?? []);
    const counted = crowd.filter((_, place) => answers[place].commitment).map(({ playerId }) => playerId);
    expect(
      inRound('throw.sealed')
        .map(({ commitment }) => commitment)
        .sort(),
    ).toEqual(acknowledged.sort());
    expect(
      inRound('throw.revealed')
        .map(({ playerId }) => playerId)
        .sort(),
    ).toEqual(counted.sort());
    expect(inRound('round.closed')).toMatchObject([
      { tally: { ROCK: counted.length }, noThrows: 1000 - counted.length },
    ]);
  }
});

test('with a healthy Kafka, all of that came through it and nothing was filled from the log', async () => {
  await caughtUp(worker);
  const onTopic = (await kcat(topic)).length;
  await until(async () => (await metric(worker, 'throwdown_kafka_received_events_total')) >= onTopic);
  expect(await metric(worker, 'throwdown_filled_from_log_events_total')).toBe(0);
});

test('each process stops cleanly', async () => {
  expect(await Promise.all([api, otherApi, worker].map(({ service }) => service.stop()))).toEqual([0, 0, 0]);
});
