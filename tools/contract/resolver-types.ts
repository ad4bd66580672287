// Writes the types that `implement` checks resolvers against. The usual generator makes every resolver optional, and
// imports each feature's models into one file that they all import back. These name no feature, and say what is missing.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { directiveOn, joinTypeDefs } from '@throwdown/graphql';
import {
  buildSchema,
  getNamedType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isIntrospectionType,
  isListType,
  isNonNullType,
  isObjectType,
  Kind,
  lexicographicSortSchema,
  parse,
} from 'graphql';

const FEATURES = 'libs/features';
const SCALARS: Record<string, string> = {
  ID: 'string',
  String: 'string',
  Int: 'number',
  Float: 'number',
  Boolean: 'boolean',
  JSON: 'unknown',
};

type Field = GraphQLField<unknown, unknown>;

function typeOf(
  type: GraphQLType,
  named: (type: GraphQLNamedType) => string,
  item = (text: string) => text,
): string {
  const inner = isNonNullType(type) ? type.ofType : type;
  const text = isListType(inner) ? `ReadonlyArray<${item(typeOf(inner.ofType, named, item))}>` : named(inner);
  return isNonNullType(type) ? text : `Maybe<${text}>`;
}

function inputsOf(fields: readonly (GraphQLArgument | GraphQLInputField)[]): string {
  const named = ({ name }: GraphQLNamedType): string =>
    name === 'DateTime' ? 'number' : (SCALARS[name] ?? name);
  const each = fields.map(
    ({ name, type }) => `readonly ${name}${isNonNullType(type) ? '' : '?'}: ${typeOf(type, named)}`,
  );
  return fields.length === 0 ? 'unknown' : `{ ${each.join('; ')} }`;
}

function outputOf({ type }: Field): string {
  const named = (each: GraphQLNamedType): string => {
    if (isAbstractType(each)) return 'object';
    if (isObjectType(each)) return `Of<'${each.name}'>`;
    return each.name === 'DateTime' ? 'number | string | Date' : (SCALARS[each.name] ?? each.name);
  };
  return typeOf(type, named, (item) => `Awaitable<${item}>`);
}

/** The property of its parent that a field is read from, and that property's type. */
function propertyOf(field: Field): [string, string] {
  const idKey = directiveOn(field, 'by')?.['id'] as string | undefined;
  return idKey
    ? [idKey, typeOf(field.type, () => 'string')]
    : [field.name, `Lazy<${outputOf(field)}, ${inputsOf(field.args)}>`];
}

function block(head: string, lines: readonly string[]): string {
  return [`${head} {`, ...lines.map((line) => line.replace(/^/gm, '  ')), '}'].join('\n');
}

/** For each type that a file defines or extends, the fields that it gives it. */
function declaredIn(typeDefs: string): string[] {
  const fields = new Map<string, string[]>();
  for (const node of parse(typeDefs).definitions) {
    if (node.kind !== Kind.OBJECT_TYPE_DEFINITION && node.kind !== Kind.OBJECT_TYPE_EXTENSION) continue;
    const names = (node.fields ?? []).map(({ name }) => `'${name.value}'`);
    if (names.length > 0) fields.set(node.name.value, [...(fields.get(node.name.value) ?? []), ...names]);
  }
  return [...fields].map(([type, names]) => `${type}: ${names.join(' | ')};`);
}

export function printResolverTypes(): string {
  const files = readdirSync(FEATURES, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.graphql'))
    .map((path) => ({ name: basename(path), typeDefs: readFileSync(join(FEATURES, path), 'utf8') }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const schema = lexicographicSortSchema(buildSchema(joinTypeDefs(files.map(({ typeDefs }) => typeDefs))));
  const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
  // The platform adds `userErrors` and reads `idempotencyKey`, so a command knows of neither.
  const payloads = Object.values(schema.getMutationType()?.getFields() ?? {}).map(({ type }) =>
    getNamedType(type),
  );
  const objects = types.filter(isObjectType).map((type) => ({
    name: type.name,
    fields: Object.values(type.getFields()).filter(
      ({ name }) => name !== 'userErrors' || !payloads.includes(type),
    ),
  }));
  const inputs = types.filter(isInputObjectType).map((type) => {
    const fields = Object.values(type.getFields()).filter(({ name }) => name !== 'idempotencyKey');
    return `export type ${type.name} = ${inputsOf(fields)};`;
  });
  const enums = types.filter(isEnumType).map((type) => {
    return `export type ${type.name} = ${type
      .getValues()
      .map(({ name }) => `'${name}'`)
      .join(' | ')};`;
  });
  const byType = (line: (field: Field) => string): string[] =>
    objects.map(({ name, fields }) => block(`${name}:`, fields.map(line)));

  return `${[
    "// Made by `npm run schema` from the features' .graphql files.\nimport type { Awaitable, Lazy, Maybe, Models } from './shapes';",
    '/** What stands for a GraphQL type in code: its model, or else an object with its fields. */',
    'export type Of<Type extends keyof Objects> = Type extends keyof Models ? Models[Type] : Objects[Type];',
    ...enums,
    ...inputs,
    block(
      'export interface Objects',
      byType((field) => `readonly ${propertyOf(field).join(': ')};`),
    ),
    block(
      'export interface Fields',
      byType(
        (field) =>
          `${field.name}: { key: '${propertyOf(field)[0]}'; args: ${inputsOf(field.args)}; type: ${outputOf(field)} };`,
      ),
    ),
    block(
      'export interface Files',
      files.map(({ name, typeDefs }) => block(`'${name}':`, declaredIn(typeDefs))),
    ),
  ].join('\n')}\n`;
}
