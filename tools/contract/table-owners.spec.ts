import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const FEATURES = 'libs/features';

/** A released migration cannot follow its table to another feature. */
const HANDED_OVER: Record<string, string> = { open_offers: 'offers' };

const sources = readdirSync(FEATURES, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !/\.spec\.ts$|\/fixtures\//.test(path))
  .map((path) => ({ path, feature: path.split('/')[0], text: readFileSync(`${FEATURES}/${path}`, 'utf8') }));

const owners = new Map(
  sources.flatMap(({ feature, text }) =>
    [...text.matchAll(/create (?:unlogged )?table (\w+)/g)].map(([, table]) => [
      table,
      HANDED_OVER[table] ?? feature,
    ]),
  ),
);

/** The words of a file's SQL that stand where a table can. A name that a `with` defines is not a table. */
function tablesNamedIn(source: string): string[] {
  const names: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === 'insertRows')
      names.push(node.arguments[0].getText().slice(1, -1));
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'sql') {
      const { template } = node;
      const parts = ts.isTemplateExpression(template)
        ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
        : [template];
      const text = parts.map((part) => part.text).join('?');
      const places = /(?:\b(?:from|join|update|into|using)\s+|\bfrom\s+(?:[\w?]+(?: \w+)?,\s*)+)$/;
      for (const { 0: word, index } of text.matchAll(/\w+/g)) {
        if (places.test(text.slice(Math.max(0, index - 200), index)) && !text.includes(`${word} as (`))
          names.push(word);
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return names;
}

test.each([
  ['sql`select * from players where id = ${id}`', ['players']],
  [
    'sql`select from ${view} v, teams t, players p join\n  accounts a using (id)`',
    ['teams', 'players', 'accounts'],
  ],
  ['sql`update players set name = ${sql`(select name from accounts)`}`', ['players', 'accounts']],
  ["insertRows('players', rows)", ['players']],
  ['sql`with tokens as (delete from mail_tokens) select id, attempts from tokens`', ['mail_tokens']],
  ["refuse('Choose from players')", []],
])('the tables in %j are %j', (source, tables) => {
  expect(tablesNamedIn(source)).toEqual(tables);
});

test("no feature's SQL names another feature's table", () => {
  expect(owners.get('players')).toBe('leagues');
  const trespasses = sources.flatMap(({ path, feature, text }) =>
    [...new Set(tablesNamedIn(text))]
      .filter((table) => owners.has(table) && owners.get(table) !== feature)
      .map((table) => `${path} names ${table}: use a function or a view of ${owners.get(table)}`),
  );
  expect(trespasses).toEqual([]);
});
