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
  function needed<Entry>(type: string, name: string): Entry {
    const entry = entries.get(`${type}.${name}`);
    if (!entry) throw new Error(`${type}.${name} has no resolver.`);
    return entry as Entry;
  }

  return mapSchema(schema, {
    [MapperKind.DIRECTIVE]: (directive) => (INTERNAL_DIRECTIVES.includes(directive.name) ? null : directive),
    [MapperKind.MUTATION_ROOT_FIELD]: (field, name, type) =>
      guardMutation(field, name, needed<Mutator>(type, name)),
    [MapperKind.QUERY_ROOT_FIELD]: (field, name, type) => {
      const resolve = needed<Resolve>(type, name);
      return { ...field, resolve: directiveOn(field, 'immediate') ? resolve : afterOwnWrites(resolve) };
    },
    // A subscription's resolver yields the field's value itself.
    [MapperKind.SUBSCRIPTION_ROOT_FIELD]: (field, name, type) => ({
      ...field,
      subscribe: needed<Resolve>(type, name),
      resolve: (value: unknown) => value,
    }),
    [MapperKind.OBJECT_FIELD]: (field, name, type) => {
      const own = entries.get(`${type}.${name}`) as Resolve | undefined;
      const idKey = directiveOn(field, 'by')?.['id'] as string | undefined;
      if (own || idKey === undefined) return { ...field, resolve: own };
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
  return (source, _, { load }) => {
    const ids = source[key] as string | string[] | null | undefined;
    if (ids == null) return null;
    return typeof ids === 'string' ? load(lookup, ids) : ids.map((id) => load(lookup, id));
  };
}
