import { MapperKind, mapSchema } from '@graphql-tools/utils';
import type { Feature, Lookup } from '@throwdown/runtime';
import {
  assertInterfaceType,
  defaultFieldResolver,
  getNamedType,
  type GraphQLFieldConfig,
  GraphQLInterfaceType,
  type GraphQLSchema,
} from 'graphql';
import type { Context } from '../context';
import { heldToCost } from '../limits/overrun';
import { directiveOn, INTERNAL_DIRECTIVES } from './directives';
import { guardMutation, type Mutator } from './mutations';
import { Nodes, type NodeType } from './nodes';
import { partsOf } from './type-defs';

type Field = GraphQLFieldConfig<Readonly<Record<string, unknown>>, Context>;
type Resolve = NonNullable<Field['resolve']>;

/** Gives the schema its features' resolvers. The server does not start with a root field that has none. */
export function withResolvers(schema: GraphQLSchema, features: readonly Feature[]): GraphQLSchema {
  const entries = new Map<string, unknown>();
  for (const { resolvers } of partsOf(features)) {
    for (const [type, fields] of Object.entries(resolvers))
      for (const [name, entry] of Object.entries(fields)) entries.set(`${type}.${name}`, entry);
  }
  function needed<Entry>(type: string, name: string): Entry {
    const entry = entries.get(`${type}.${name}`);
    if (!entry) throw new Error(`${type}.${name} has no resolver.`);
    return entry as Entry;
  }

  const nodes = new Nodes(
    schema.getPossibleTypes(assertInterfaceType(schema.getType('Node'))).map(({ name }) => {
      const [find, load, role, idOf] = ['__find', '__load', '__onlyFor', 'id'].map((entry) =>
        entries.get(`${name}.${entry}`),
      );
      return { name, find, load, role, idOf } as NodeType;
    }),
  );
  entries.set('Query.node', ((_, { id }, context) => nodes.one(id, context)) satisfies Resolve);
  entries.set('Query.nodes', ((_, { ids }, context) => nodes.many(ids, context)) satisfies Resolve);

  return mapSchema(schema, {
    [MapperKind.INTERFACE_TYPE]: (type) =>
      type.name === 'Node'
        ? new GraphQLInterfaceType({ ...type.toConfig(), resolveType: nodes.resolveType })
        : type,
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
      const resolve =
        own || idKey === undefined ? own : byId(idKey, needed(getNamedType(field.type).name, '__load'));
      const usual = directiveOn(field, 'usually')?.['items'] as number | undefined;
      return { ...field, resolve: usual ? heldToCost(usual, resolve ?? defaultFieldResolver) : resolve };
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
    const ids = source[key] as string | (string | null)[] | null | undefined;
    if (ids == null) return null;
    return typeof ids === 'string' ? load(lookup, ids) : ids.map((id) => id && load(lookup, id));
  };
}
