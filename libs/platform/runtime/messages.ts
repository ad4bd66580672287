import type { Type } from '@nestjs/common';
import type { Command, Query } from '@nestjs/cqrs';
import type { Belonging, Caller } from '@throwdown/access';
import type { Result } from '@throwdown/kernel';

/** A message class of @nestjs/cqrs that brings its own handler, so that an operation is one function. */
interface Operation {
  readonly handler: Type;
}

export interface CommandType<Input, Value> extends Operation {
  new (input: Input, caller: Caller): Command<Result<Value>>;
}

/** A command whose answer is that of `log.append`. */
export type WritingCommand<Input, Value> = CommandType<Input, Value & { position: string }>;

export interface QueryClass<Input, Output> extends Operation {
  new (input: Input): Query<Output>;
}

export interface QueryType<Input, Output> extends QueryClass<Input, Output> {
  readonly belongs: Belonging<never, never>;
}

/** A query for many keys at once that answers in their order. Resolvers ask for one key, and the API batches them. */
export interface Lookup<Key, Value> extends QueryClass<readonly Key[], readonly Value[]> {
  readonly eachBelongs: Belonging<never, never>;
}

/**
 * The providers of a Nest module: the handlers of the commands and queries that these files (`import * as`) export.
 * Each operation takes the name that it is exported by, which is what events record as their cause.
 */
export function handlersIn(...files: readonly object[]): Type[] {
  return files.flatMap(Object.entries).flatMap(([name, exported]: [string, Partial<Operation> | null]) => {
    if (typeof exported !== 'function' || !('handler' in exported)) return [];
    Object.defineProperty(exported, 'name', { value: name });
    return Object.defineProperty((exported as Operation).handler, 'name', { value: `${name}Handler` });
  });
}
