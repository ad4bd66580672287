import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { restore, restorePlanOf } from '@throwdown/backup';
import { sql } from '@throwdown/database';
import { cloudEventSchema, EventVersions, fromCloudEvent } from '@throwdown/event-log';
import { features } from '@throwdown/features';
import { Client, damageAndRebuild, PASSWORD, testPglite, TestSite } from '@throwdown/test-site';
import { verifyLeague, verifySite } from '@throwdown/verification';
import { buildSchema, findBreakingChanges } from 'graphql';
import { breakingEventChanges } from './event-changes';
import { Release } from './release';
import { surface } from './surface';

const current = (path) => readFileSync(path, 'utf8');
const linesOf = (text) => text.trimEnd().split('\n');

/** The last digits of a float may differ between engines. */
const rounded = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'number' ? +value.toPrecision(10) : value,
  );

describe.each(Release.all())('release $version', (release) => {
  const { now, sample, answers, surface: offered } = JSON.parse(release.read('answers.json'));
  const events = linesOf(release.read('events.ndjson')).map((line) => JSON.parse(line));
  const sources = [...new Set(events.map(({ source }) => source))];
  let site;

  beforeAll(async () => {
    const db = await testPglite();
    await restore(
      release.backupPath,
      async () => ({ ...db, close: async () => {} }),
      restorePlanOf(features),
    );
    site = await TestSite.start({ db, now });
    await site.settle();
  });
  afterAll(() => site.stop());

  const auditKinds = buildSchema(release.read('schema.graphql')).getType('AuditKind');

  async function expectTheSameTables() {
    for (const { query, data } of answers) {
      const today = await site.visitor.query(query);
      // The trail may tell of more kinds of act than the release knew.
      const trail = today.league?.auditTrail;
      if (trail) trail.nodes = trail.nodes.filter(({ kind }) => auditKinds.getValue(kind));
      expect(rounded(today)).toEqual(rounded(data));
    }
  }

  test('no change to the GraphQL schema breaks its clients', () => {
    const [released, today] = [release.read('schema.graphql'), current('schema.graphql')];
    expect(findBreakingChanges(buildSchema(released), buildSchema(today))).toEqual([]);
  });

  test('no change to the events breaks their readers', () => {
    const [released, today] = [release.read('events.schema.json'), current('events.schema.json')];
    expect(breakingEventChanges(JSON.parse(released), JSON.parse(today))).toEqual([]);
  });

  test('its commands, flags, settings, migrations and data folders are all still there', async () => {
    const today = await surface(site.db);
    expect(offered.filter((line) => !today.includes(line))).toEqual([]);
  });

  test('its backup opens and gives the same tables', expectTheSameTables);

  test('its stored events give the same tables when every projection is rebuilt', async () => {
    await damageAndRebuild(
      site,
      () => Promise.all(answers.map(({ query }) => site.visitor.query(query))),
      sql`delete from standings where place = 0`,
      sql`update standing_tables set summary = summary || '{"championIds": []}'`,
      sql`update ratings set value = 0`,
      sql`delete from rating_points`,
      sql`delete from audit_entries`,
      sql`delete from match_totals`,
    );
    await expectTheSameTables();
  });

  test("its events decode to today's shapes, and alike from its log and as it published them", async () => {
    const { log } = site.platform;
    const definitions = Object.assign({}, ...features.map((feature) => feature.events));
    const published = events.map((event) =>
      log.versions.decode(fromCloudEvent(cloudEventSchema.parse(event))),
    );
    expect(published.filter(({ type, data }) => !definitions[type].data.safeParse(data).success)).toEqual([]);
    for (const leagueId of new Set(published.map((event) => event.leagueId))) {
      const own = published.filter((event) => event.leagueId === leagueId);
      expect(await log.read(leagueId, 0, own.length)).toEqual(own);
    }
  });

  test('its events are upcast once a definition has a later version, and no others are touched', () => {
    const upcast = (data, from) => ({ ...data, from });
    const later = new EventVersions({ RoundClosed: { version: 99, upcast } });
    const published = events.map(fromCloudEvent);
    const changed = published.filter((event) => later.decode(event) !== event);
    expect(changed.length).toBeGreaterThan(0);
    expect(changed).toEqual(published.filter(({ type }) => type === 'RoundClosed'));
    for (const event of changed)
      expect(later.decode(event)).toEqual({
        ...event,
        schemaVersion: 99,
        data: upcast(event.data, event.schemaVersion),
      });
  });

  test("its knockout's final is between the winners of its semi-finals", async () => {
    const { stageId } = events.find(({ data }) => data.setUp?.format === 'KNOCKOUT').data;
    const { stage } = await site.visitor.query(`{ stage(id: "${stageId}") { fixtures(first: 3) {
      nodes { id winner { id } keepOrReplay sides { player { id } from { id } } }
    } } }`);
    const [upper, lower, final] = stage.fixtures.nodes;
    expect(final).toMatchObject({
      keepOrReplay: false,
      sides: [upper, lower].map(({ id, winner }) => ({ player: winner, from: { id } })),
    });
  });

  test('its published events still verify', async () => {
    expect(sources).toHaveLength(sample.slugs.length);
    for (const league of sources) {
      const lines = events.filter(({ source }) => source === league).map((event) => JSON.stringify(event));
      expect(await verifyLeague(Readable.from(lines))).toMatchObject({ problem: null, events: lines.length });
    }
  });

  test('its seasons follow from their results, and are as the site shows them', async () => {
    const found = await Promise.all(sample.slugs.map((slug) => verifySite(`${site.url}/leagues/${slug}`)));
    expect(found.map(({ problem }) => problem)).toEqual(found.map(() => null));
    const started = events.filter(({ type }) => type === 'throwdown.stage.started.v1');
    expect(found.flatMap(({ seasons }) => seasons.flatMap(({ stages }) => stages))).toHaveLength(
      started.length,
    );
  });

  test('a password, a token and a sealed throw of its own finish a game', async () => {
    const { matchId, sealed, waiting } = sample;
    const { token } = await site.visitor.mutate('sessionCreate', { ...sealed, password: PASSWORD }, 'token');
    await new Client(site.url, waiting.token).mutate('throwSubmit', { matchId, round: 2, choice: 'PAPER' });
    const { match } = await new Client(site.url, token).query(
      `{ match(id: "${matchId}") { winner { isViewer } } }`,
    );
    expect(match.winner).toEqual({ isViewer: true });
  });
});

test('a breaking change to an event is found, and an addition is none', () => {
  const text = { type: 'string' };
  const event = (properties, required = Object.keys(properties)) => ({
    $defs: { sealed: { properties, required } },
  });
  const released = event({ round: { type: 'integer' }, by: text });
  const changes = (today) => breakingEventChanges(released, today);

  expect(changes(event({ round: { type: 'integer' }, by: text, via: text }))).toEqual([]);
  expect(changes({ $defs: {} })).toEqual(['event.sealed is gone']);
  expect(changes(event({ round: text, by: { anyOf: [text, { type: 'null' }] } }, ['by']))).toEqual([
    'event.sealed.round can now be missing',
    'event.sealed.round can now be string',
    'event.sealed.by can now be null',
  ]);
});
