import { exec, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { seedDemo } from '@throwdown/demo';
import { examples } from '@throwdown/explorer';
import { commitmentTo } from '@throwdown/referee';
import { Client, testDatabase, TestSite, until } from '@throwdown/test-site';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { buildSchema, getNamedType, isLeafType, isRequiredArgument } from 'graphql';

// One site for all that needs the demo league, since playing it takes seconds.
let site;
let statements = [];
const slug = 'demo';

beforeAll(async () => {
  const db = await testDatabase();
  const query = (statement) => (statements.push(statement.text), db.query(statement));
  site = await TestSite.start({ db: { ...db, query }, environment: { RATE_LIMITS: 'on' } });
  await seedDemo(site.platform);
  await site.settle();
}, 300_000);
afterAll(() => site.stop());

function blocksOf(page, language) {
  const blocks = readFileSync(`docs/${page}.md`, 'utf8').matchAll(
    new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'),
  );
  return Array.from(blocks, ([, text]) => text.replaceAll('127.0.0.1:3000', new URL(site.url).host));
}

describe('the guides', () => {
  test('curl gets the ratings', async () => {
    const { stdout } = await promisify(exec)(blocksOf('api', 'sh')[0]);
    expect(JSON.parse(stdout).data.league.ratings.nodes).toHaveLength(3);
  });

  test('feed.mjs prints the running season', async () => {
    const feed = spawn(process.execPath, ['--input-type=module', '--eval', blocksOf('api', 'js')[0]]);
    let printed = '';
    feed.stdout.on('data', (text) => (printed += text));
    feed.stderr.on('data', (text) => (printed += text));
    await until(() => printed.split('\n').length > 2).finally(() => feed.kill());
    expect(printed).toMatch(/^.+\n1 \D+ [\d.]+\n/);
  });

  test('every operation works, as does each tab of the explorer', async () => {
    const { token } = await site.visitor.mutate('guestCreate', {}, 'token');
    const player = new Client(site.url, token);
    const { match } = await player.mutate('practiceStart', { game: 'CLASSIC_RPS' }, 'match { id }');
    const { league } = await player.query(
      `{ league(slug: "${slug}") { events(first: 1) { nodes { position } } } }`,
    );

    for (const text of [...blocksOf('api', 'graphql'), ...blocksOf('events', 'graphql'), ...examples]) {
      let answer;
      if (/^subscription/m.test(text)) {
        const feed = player.subscribe(text, { after: league.events.nodes[0].position });
        answer = await until(() => feed.received[0]).finally(() => feed.close());
      } else answer = await player.send(text, { matchId: match.id });
      expect([text, answer.errors]).toEqual([text, undefined]);
      expect(JSON.stringify(answer.data)).not.toMatch(/"nodes":\[\]|"userErrors":\[\{|^\{"\w+":null/);
    }
  });

  test('the worked commitment is right', () => {
    const [, sealed, hash] = /'v1\|(.*)'.*\n# (\w+)/.exec(blocksOf('events', 'sh')[0]);
    const [matchId, round, playerId, choice, salt] = sealed.split('|');
    expect(commitmentTo({ matchId, round, playerId, choice, salt })).toBe(hash);
  });
});

test('every event fits the published JSON Schema, and a wrong one does not', async () => {
  const schema = JSON.parse(readFileSync('events.schema.json', 'utf8'));
  const fits = new Ajv2020({ validateFormats: false, allowUnionTypes: true }).compile(schema);
  const text = await (await fetch(`${site.url}/leagues/${slug}/events.ndjson`)).text();
  const events = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.filter((event) => !(event.type in schema.$defs && fits(event)))).toEqual([]);
  expect(fits({ ...events[0], data: { timeZone: 7 } })).toBe(false);
});

describe('no statement is run once for each row', () => {
  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  const ARGUMENTS = { Game: 'WORD_RPS', ID: '"none"', Int: '1', String: '"none"' };
  const nodes =
    (field, args = '') =>
    (inner) =>
      `${field}(first: 12 ${args}) { nodes { ${inner} } }`;
  const object = (field) => (inner) => `${field} { ${inner} }`;
  const league = object(`league(slug: "${slug}")`);
  const stages = [league, nodes('seasons'), object('stages')];
  const matches = [league, nodes('matches', 'status: FINISHED')];
  const paths = {
    League: [nodes('leagues')],
    Player: [league, nodes('players', 'kind: GENERATED')],
    Match: matches,
    Seat: [...matches, nodes('seats')],
    MatchRound: [...matches, nodes('rounds')],
    Rating: [league, nodes('ratings', 'game: WORD_RPS')],
    RatingChange: [league, nodes('ratings', 'game: WORD_RPS'), nodes('history')],
    Throw: [...matches, nodes('rounds'), nodes('throws')],
    Event: [league, nodes('events', 'types: ["throwdown.player.eliminated.v1"]')],
    Season: [league, nodes('seasons')],
    Stage: stages,
    StageRound: [...stages, nodes('rounds')],
    Fixture: [...stages, nodes('fixtures')],
    Standing: [...stages, nodes('standings')],
  };

  function select({ name, args, type }) {
    const given = args
      .filter(isRequiredArgument)
      .map((arg) => `${arg.name}: ${ARGUMENTS[getNamedType(arg.type).name]}`);
    const call = given.length > 0 ? `${name}(${given})` : name;
    const named = getNamedType(type);
    if (isLeafType(named)) return call;
    return `${call} { ${named.name.endsWith('Connection') ? 'totalCount nodes { __typename }' : '__typename'} }`;
  }

  beforeAll(async () => {
    for (let count = 0; count < 3; count++) await site.league(['Ann']);
    await site.settle();
    // What the worker asks of the database would be counted too.
    await site.worker.stop();
  });

  test.each(Object.entries(paths))('for any field of %s', async (type, path) => {
    const mostRepeats = async (selection) => {
      statements = [];
      await site.visitor.query(`{ ${path.reduceRight((inner, step) => step(inner), selection)} }`);
      // The api's heartbeat goes on during a slow answer.
      const asked = statements.filter((text) => !/pg_postmaster_start_time|into uptimes/.test(text));
      return Math.max(...asked.map((text) => asked.filter((other) => other === text).length));
    };
    // The way to the rows may itself run a statement once at each level.
    const allowed = (await mostRepeats('__typename')) + 1;
    const repeated = [];
    for (const field of Object.values(schema.getType(type).getFields())) {
      const most = await mostRepeats(select(field));
      if (most > allowed) repeated.push(`${field.name} ran one ${most} times`);
    }
    expect(repeated).toEqual([]);
  });
});
