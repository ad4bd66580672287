// Checks the portal's .graphql files against the schema, and writes generated/graphql.ts: the types, and for each
// operation a plain string with its fragments. Plain strings need no GraphQL parser in the browser.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plugin } from '@graphql-codegen/typescript-operations';
import {
  buildSchema,
  concatAST,
  getNamedType,
  getOperationAST,
  parse,
  print,
  separateOperations,
  Source,
  stripIgnoredCharacters,
  validate,
} from 'graphql';

const root = import.meta.dirname;
const schema = buildSchema(readFileSync(join(root, '../../schema.graphql'), 'utf8'));

function graphqlFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name.startsWith('.') ? [] : graphqlFiles(path);
    return entry.name.endsWith('.graphql') ? [path] : [];
  });
}

const written = concatAST(
  graphqlFiles(root).map((path) => parse(new Source(readFileSync(path, 'utf8'), path))),
);

// Talk is frequent, and must not make the pages after it wait for the worker.
const NOT_WAITED_FOR = ['ModerationPayload', 'TeamPayload'];

/** The operation of a mutation that has no written one. It asks only whether it worked, and what to wait for. */
function defaultOperation({ name, args: [input], type }) {
  const operation = name[0].toUpperCase() + name.slice(1);
  if (getOperationAST(written, operation)) return [];
  const payload = getNamedType(type);
  const waits = 'position' in payload.getFields() && !NOT_WAITED_FOR.includes(payload.name);
  return parse(`mutation ${operation}($input: ${input.type}) {
    ${name}(input: $input) { ${waits ? 'position' : ''} userErrors { ...UserError } }
  }`);
}

const mutations = Object.values(schema.getMutationType().getFields());
const document = concatAST([written, ...mutations.flatMap(defaultOperation)]);

const errors = validate(schema, document);
if (errors.length > 0) {
  console.error(errors.join('\n\n'));
  process.exit(1);
}

const config = {
  enumType: 'string-literal',
  namingConvention: 'keep',
  defaultScalarType: 'unknown',
  scalars: { DateTime: 'string', ID: 'string' },
};
const types = await plugin(schema, [{ document }], config, { outputFile: 'graphql.ts' });

// Each operation is a module, because the bundler sends a page the whole of any module that it uses.
rmSync(join(root, 'generated/operations'), { recursive: true, force: true });
mkdirSync(join(root, 'generated/operations'), { recursive: true });
const operations = Object.entries(separateOperations(document)).map(([name, alone]) => {
  const { operation } = alone.definitions.find(({ kind }) => kind === 'OperationDefinition');
  const type = name + operation[0].toUpperCase() + operation.slice(1);
  const text = JSON.stringify(stripIgnoredCharacters(print(alone)));
  const lines = [
    "import type { Operation } from '../../api/operation';",
    "import type * as Types from '../types';",
    `export type ${type} = Types.${type};`,
    `export const ${type} = ${text} as Operation<${type}, Types.${type}Variables>;`,
  ];
  writeFileSync(join(root, `generated/operations/${type}.ts`), lines.join('\n'));
  return `export { ${type} } from './operations/${type}';`;
});

writeFileSync(join(root, 'generated/types.ts'), [...types.prepend, types.content].join('\n'));
writeFileSync(
  join(root, 'generated/graphql.ts'),
  ["export type * from './types';", ...operations].join('\n'),
);

// The dictionary's licence asks that its notices go wherever it does, so the credits page carries them.
const notices = readFileSync(join(root, '../../libs/dictionary/assets/scowl-notices.txt'), 'utf8');
writeFileSync(
  join(root, 'generated/notices.ts'),
  `export const SCOWL_NOTICES = ${JSON.stringify(notices)};\n`,
);
