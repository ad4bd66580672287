import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import compiler from 'relay-compiler';
import { buildSchema, parse, validate } from 'graphql';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'relay-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Compiles each fragment in a module of its name, and gives the queries that Relay would send. */
function compile(fragments: Record<string, string>): { status: number; output: string; queries: string[] } {
  const project = mkdtempSync(join(folder, 'project-'));
  mkdirSync(join(project, 'src', '__generated__'), { recursive: true });
  copyFileSync('schema.graphql', join(project, 'schema.graphql'));
  const config = { src: './src', schema: './schema.graphql', language: 'javascript' };
  writeFileSync(join(project, 'relay.config.json'), JSON.stringify(config));
  for (const [name, text] of Object.entries(fragments))
    writeFileSync(join(project, 'src', `${name}.js`), `graphql\`fragment ${name}_it on ${text}\`;`);
  const { status, stdout, stderr } = spawnSync(compiler, ['--noWatchman'], {
    cwd: project,
    encoding: 'utf8',
  });
  const made = join(project, 'src', '__generated__');
  const queries = readdirSync(made).flatMap((file) => {
    const text = /"text": (".*")/.exec(readFileSync(join(made, file), 'utf8'))?.[1];
    return text ? JSON.parse(text) : [];
  });
  return { status, output: stdout + stderr, queries };
}

const refetchable = (name: string, type: string, selection: string, args = '') =>
  `${type} ${args && `@argumentDefinitions(${args})`} @refetchable(queryName: "${name}Query") { ${selection} }`;

const paged = (name: string, type: string, field: string, [size, cursor]: string[], more = '') =>
  refetchable(
    name,
    type,
    `${field}(${size}: $size, ${cursor}: $cursor ${more}) @connection(key: "${name}_${field}") { edges { node { id } } }`,
    'size: { type: "Int", defaultValue: 10 }, cursor: { type: "String" }',
  );

test('relay-compiler accepts a refetchable fragment on every Node, and fragments that page either way', () => {
  const [forwards, backwards] = [
    ['first', 'after'],
    ['last', 'before'],
  ];
  const nodes = schema.getPossibleTypes(schema.getType('Node')).map(({ name }) => name);
  expect(nodes).toEqual(expect.arrayContaining(['League', 'Match', 'Player', 'Seat', 'Rating', 'Standing']));
  const fragments = {
    ...Object.fromEntries(nodes.map((type) => [`One${type}`, refetchable(`One${type}`, type, 'id')])),
    Results: paged('Results', 'League', 'matches', forwards, 'orderBy: LATEST_ENDED'),
    Ladder: paged('Ladder', 'League', 'ratings', forwards, 'game: WORD_RPS'),
    Table: paged('Table', 'Stage', 'standings', forwards),
    Feed: paged('Feed', 'League', 'events', backwards),
    Rounds: paged('Rounds', 'Match', 'rounds', backwards),
  };
  const { status, output, queries } = compile(fragments);
  expect([status, output]).toEqual([0, expect.any(String)]);
  expect(queries).toHaveLength(Object.keys(fragments).length);
  expect(queries.flatMap((query) => validate(schema, parse(query)))).toEqual([]);
});

test('it refuses one on a type that is no Node', () => {
  const { status, output } = compile({ Wait: refetchable('Wait', 'Wait', 'round') });
  expect([status, output]).toEqual([1, expect.stringContaining('Invalid use of @refetchable')]);
});
