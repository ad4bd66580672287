import type { Refusal } from '@throwdown/kernel';

/**
 * What stands for each GraphQL type in code, where that is not just an object with the type's fields. A feature adds
 * its own: `declare module '@throwdown/graphql' { interface Models { Match: LoadedMatch } }`.
 */
export interface Models {
  UserError: Refusal;
}

export type Awaitable<Value> = Value | Promise<Value>;

export type Maybe<Value> = Value | null | undefined;

/** A field as a property of its parent. A function is called only if the field is asked for. */
export type Lazy<Value, Args> = Awaitable<Value> | ((args: Args) => Awaitable<Value>);
