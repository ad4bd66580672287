import { GraphQLScalarType, Kind } from 'graphql';
import { z } from 'zod';
import { badInput } from '../errors';

const iso = z.iso.datetime({ offset: true });

function parse(value: unknown): number {
  if (iso.safeParse(value).success) return Date.parse(value as string);
  throw badInput('A DateTime is written like 2027-03-28T21:55:00Z, with Z or an offset.');
}

/** Resolvers are given milliseconds since 1970, and may answer with those, a Date or ISO text. */
export const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  serialize: (value) => new Date(value as number | string | Date).toISOString(),
  parseValue: parse,
  parseLiteral: (node) => parse(node.kind === Kind.STRING ? node.value : null),
});
