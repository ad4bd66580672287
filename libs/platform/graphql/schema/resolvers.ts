import { readFileSync } from 'node:fs';
import type { Place, Role } from '@throwdown/access';
import type { Result } from '@throwdown/kernel';
import type { CommandType, Lookup, SchemaPart } from '@throwdown/runtime';
import type { Context } from '../context';
import type { Finder } from './nodes';
import type { Awaitable, Models } from './shapes';
import type { Fields, Files, Objects, Of } from './types.generated';

type Resolver<Parent, Args, Value> = (parent: Parent, args: Args, context: Context) => Awaitable<Value>;

/** A mutation that only passes its input on is just its command. Its `warnings` are empty unless it gives some. */
type Mutator<Input, Payload> =
  CommandType<Input, Payload> | ((input: Input, context: Context) => Promise<Result<Payload>>);

type Entry<Type, Field> = Field extends { args: infer Args; type: infer Value }
  ? Type extends 'Mutation'
    ? Mutator<NonNullable<Args['input' & keyof Args]>, Omit<Value, 'warnings'>>
    : Type extends 'Subscription'
      ? Resolver<unknown, Args, AsyncIterable<Value>>
      : Resolver<Type extends keyof Models ? Models[Type] : unknown, Args, Value>
  : never;

/** The fields that a type's model has as properties of the right type, and so need no resolver. */
type Carried<Type extends keyof Fields> = Type extends keyof Models & keyof Objects
  ? {
      [Name in keyof Fields[Type]]: Fields[Type][Name] extends {
        key: infer Key extends keyof Models[Type] & keyof Objects[Type];
      }
        ? Models[Type][Key] extends Objects[Type][Key]
          ? Name
          : never
        : never;
    }[keyof Fields[Type]]
  : never;

type TypeResolvers<Type extends keyof Fields, Names> = {
  readonly [Name in Exclude<Names & keyof Fields[Type], Carried<Type>>]: Entry<Type, Fields[Type][Name]>;
} & { readonly [Name in Names & keyof Fields[Type]]?: Entry<Type, Fields[Type][Name]> } & {
  /** Finds this type by id, for the fields that are `@by` one. */
  readonly __load?: Lookup<string, Of<Type & keyof Objects> | null>;
  /** Finds a Node whose id was made by `partId`. Any other Node is found by its `__load`. */
  readonly __find?: Finder<Of<Type & keyof Objects>>;
  /** For a Node that not all who read its league may read: the role for which `node` finds it. */
  readonly __onlyFor?: Of<Type & keyof Objects> extends Place ? Role : never;
};

/** A type with no model takes no resolvers: whatever makes one is checked for all of its fields. */
type Resolved<Declared> = keyof Declared &
  keyof Fields &
  (keyof Models | 'Query' | 'Mutation' | 'Subscription');

type Needing<Declared> = {
  [Type in Resolved<Declared>]: Declared[Type] extends Carried<Type> ? never : Type;
}[Resolved<Declared>];

type Resolvers<Declared> = {
  readonly [Type in Needing<Declared> & Resolved<Declared>]: TypeResolvers<Type, Declared[Type]>;
} & {
  readonly [Type in Exclude<Resolved<Declared>, Needing<Declared>>]?: TypeResolvers<Type, Declared[Type]>;
};

/**
 * Joins a .graphql file to the resolvers of its fields. The type checker refuses a field that has neither a resolver nor
 * a property on its model, a resolver with no field, and arguments or answers that do not fit.
 */
export function implement<File extends keyof Files>(
  file: File,
  besideUrl: string,
  resolvers: Resolvers<Files[File]>,
): SchemaPart {
  return { typeDefs: readFileSync(new URL(file, besideUrl), 'utf8'), resolvers };
}

/** A field that is null to everyone who does not hold a role in its parent's league. */
export function onlyFor<Parent extends Place, Args, Value>(
  role: Role,
  resolve: Resolver<Parent, Args, Value>,
): Resolver<Parent, Args, Value | null> {
  return async (parent, args, context) =>
    (await context.holds(role, parent)) ? resolve(parent, args, context) : null;
}
