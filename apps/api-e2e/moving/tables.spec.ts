import { type Database, migrate, sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { HOLDS_IDS, STREAMS } from '@throwdown/moving';
import { column, migrationsOf } from '@throwdown/runtime';
import { testDatabase } from '@throwdown/test-database';
import { z } from 'zod';

const CREDENTIAL = /hash$|secret|password|token$|_code$|^(?:auth|key|claim)$/;

const declared = features.flatMap(({ tables = {} }) => Object.entries(tables));
const columnsOf = new Map<string, string[]>();
let db: Database;

async function listColumns(): Promise<{ name: string; columns: string[] }[]> {
  return db.query(sql`
    select table_name::text as name, json_agg(column_name) as columns from information_schema.columns
    where table_schema = current_schema() group by 1`);
}

beforeAll(async () => {
  db = await testDatabase();
  await migrate(db, migrationsOf([]));
  const platform = (await listColumns()).map(({ name }) => name);
  await migrate(db, migrationsOf(features));
  for (const { name, columns } of await listColumns())
    if (!platform.includes(name)) columnsOf.set(name, columns);
});
afterAll(() => db.close());

test("every table is declared in its feature's `tables`: see docs/features.md", () => {
  const projected = features.flatMap(({ projections = [] }) => projections.flatMap(({ tables }) => tables));
  const names = declared.map(([name]) => name);
  expect([...columnsOf.keys()].filter((name) => !names.includes(name) && !projected.includes(name))).toEqual(
    [],
  );
  expect(names.filter((name) => !columnsOf.has(name))).toEqual([]);
});

test('every column of a travelling table is in its `columns` or its `except`', () => {
  for (const [table, { league }] of declared) {
    if (typeof league === 'string') continue;
    const said = [
      ...Object.keys(league.columns),
      ...(league.except ?? []),
      ...(table === 'leagues' ? [] : ['league_id']),
    ];
    expect({ table, columns: said.sort() }).toEqual({ table, columns: columnsOf.get(table)?.sort() });
  }
});

test('no credential or account travels, and every id that does is declared as one', () => {
  const faults = declared.flatMap(([table, { league }]) =>
    Object.entries(typeof league === 'string' ? {} : league.columns).flatMap(([name, type]) => {
      const inner = 'innerType' in type.def ? type.def.innerType : type;
      const unmarked = /(^|_)ids?$/.test(name) && inner !== column.id && inner !== column.ids;
      return unmarked || CREDENTIAL.test(name) || name.includes('account') ? `${table}.${name}` : [];
    }),
  );
  expect(faults).toEqual([]);
});

test("a table with an account's rows gives them to that person, without credentials", () => {
  const faults = declared.flatMap(([table, { person }]) => {
    const columns = columnsOf.get(table) ?? [];
    if (person === 'NONE') return columns.includes('account_id') ? `${table} has an account_id` : [];
    const { by, except = [] } = person;
    return [
      ...columns
        .filter((name) => CREDENTIAL.test(name) && !except.includes(name))
        .map((name) => `${table} shows ${name}`),
      ...[...(typeof by === 'function' ? [] : by), ...except]
        .filter((name) => !columns.includes(name))
        .map((name) => `${table} has no ${name}`),
    ];
  });
  expect(faults).toEqual([]);
});

test('every event belongs to a stream that can move', () => {
  const moving = [...STREAMS.values()].flatMap(Object.keys);
  expect(moving.sort()).toEqual(features.flatMap(({ events = {} }) => Object.keys(events)).sort());
});

/** The fields of a JSON Schema that hold free text. A list's name ends in []. */
function freeTextIn(schema, name = ''): string[] {
  const {
    type,
    properties = {},
    items,
    prefixItems = [],
    anyOf = [],
    oneOf = [],
    additionalProperties,
  } = schema;
  if ([type].flat().includes('string'))
    return ['enum', 'const', 'format'].some((key) => key in schema) ? [] : [name];
  return [
    ...Object.entries(properties).flatMap(([key, each]) => freeTextIn(each, key)),
    ...[items || [], prefixItems].flat().flatMap((each) => freeTextIn(each, `${name}[]`)),
    ...[anyOf, oneOf, additionalProperties || []].flat().flatMap((each) => freeTextIn(each, name)),
  ];
}

// An id that kept its value in a move would point into the league that the file came from.
test('a text in an event is named as an id, or is listed here as being none', () => {
  const names = [...STREAMS.values()]
    .flatMap(Object.values)
    .flatMap(({ data }) => freeTextIn(z.toJSONSchema(data, { unrepresentable: 'any' })));
  expect([...new Set(names)].filter((name) => !HOLDS_IDS.test(name.replaceAll('[]', ''))).sort()).toEqual(
    'added[] answer banned[] choice commitment dictionaryVersion kind now reset[] salt settings startDate startTime text time timeZone was word'.split(
      ' ',
    ),
  );
});
