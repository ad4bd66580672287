import { MapperKind, mapSchema } from '@graphql-tools/utils';
import type { Feature, Lookup } from '@throwdown/runtime';
import { getNamedType, type GraphQLFieldConfig, type GraphQLSchema } from 'graphql';
import type { Context } from '../context';
import { directiveOn, INTERNAL_DIRECTIVES } from './directives';
import { guardMutation, type Mutator } from './mutations';

type Field = GraphQLFieldConfig<Readonly<Record<string, unknown>>, Context>;
type Resolve = NonNullable<Field['resolve']>;

/** Gives the schema its features' resolvers. The server does not start with a root field that has none. */
export function withResolvers(schema: GraphQLSchema, features: readonly Feature[]): GraphQLSchema {
  const entries = new Map<string, unknown>();
  for (const { resolvers } of features.flatMap(({ graphql = [] }) => graphql)) {
    for (const [type, fields] of Object.entries(resolvers))
      for (const [name, entry] of Object.entries(fields)) entries.set(`${type}.${name}`, entry);
  }
  for (const { entities = {} } of features)
    for (const [type, lookup] of Object.entries(entities)) entries.set(`${type}.__load`, lookup);
  function needed<Entry>(type: string, name: string, nest?: Entry): Entry {
    const entry = entries.get(`${type}.${name}`) ?? nest;
    if (!entry) throw new Error(`${type}.${name} has no resolver.`);
    return entry as Entry;
  }

  return mapSchema(schema, {
    [MapperKind.DIRECTIVE]: (directive) => (INTERNAL_DIRECTIVES.includes(directive.name) ? null : directive),
    [MapperKind.MUTATION_ROOT_FIELD]: (field, name, type) =>
      guardMutation(
        field,
        name,
        needed<Mutator>(
          type,
          name,
          (input, context) => field.resolve?.({}, { input }, context, null as never) as never,
        ),
      ),
    [MapperKind.QUERY_ROOT_FIELD]: (field, name, type) => {
      const resolve = needed<Resolve>(type, name, field.resolve);
      return { ...field, resolve: directiveOn(field, 'immediate') ? resolve : afterOwnWrites(resolve) };
    },
    // A subscription's resolver yields the field's value itself.
    [MapperKind.SUBSCRIPTION_ROOT_FIELD]: (field, name, type) => ({
      ...field,
      subscribe: needed<Resolve>(type, name, field.subscribe),
      resolve: (value: unknown) => value,
    }),
    [MapperKind.OBJECT_FIELD]: (field, name, type) => {
      const own = entries.get(`${type}.${name}`) as Resolve | undefined;
      const idKey = directiveOn(field, 'by')?.['id'] as string | undefined;
      if (own || idKey === undefined) return { ...field, resolve: own ?? field.resolve };
      return { ...field, resolve: byId(idKey, needed(getNamedType(field.type).name, '__load')) };
    },
  });
}

function afterOwnWrites(resolve: Resolve): Resolve {
  return async (source, args, context, info) => {
    await context.catchUp();
    return resolve(source, args, context, info);
  };
}

function byId(key: string, lookup: Lookup<string, unknown>): Resolve {
  return (source, _, { load }, { fieldName }) => {
    const ids = source[key] as string | string[] | null | undefined;
    if (ids == null) return source[fieldName];
    return typeof ids === 'string' ? load(lookup, ids) : ids.map((id) => load(lookup, id));
  };
}
