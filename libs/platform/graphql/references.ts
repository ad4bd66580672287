import type { Lookup } from '@throwdown/runtime';
import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLFieldConfig,
  isListType,
} from 'graphql';
import type { Context } from './context';

type Field = GraphQLFieldConfig<Readonly<Record<string, unknown>>, Context>;

/** The API gives objects where the code holds ids: `winner` follows `winnerId`, and `players` follows `playerIds`. */
export function followIds(
  field: Field,
  name: string,
  entities: Readonly<Record<string, Lookup<string, unknown>>>,
): Field {
  const lookup = entities[getNamedType(field.type).name];
  if (!lookup || field.resolve) return field;
  const idField = isListType(getNullableType(field.type)) ? `${name.replace(/s$/, '')}Ids` : `${name}Id`;
  return {
    ...field,
    resolve(source, args, context, info) {
      const ids = source[idField] as string | string[] | null | undefined;
      if (ids == null) return defaultFieldResolver(source, args, context, info);
      return typeof ids === 'string' ? context.load(lookup, ids) : ids.map((id) => context.load(lookup, id));
    },
  };
}
