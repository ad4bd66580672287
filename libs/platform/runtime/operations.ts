import type { Type } from '@nestjs/common';
import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Result } from '@throwdown/kernel';
import type { Caller } from './caller';
import type { Platform } from './platform';

/** A message class of @nestjs/cqrs that brings its own handler, so that an operation is one function. */
interface Operation {
  readonly handler: Type;
}

export interface CommandType<Input, Value> extends Operation {
  new (input: Input, caller: Caller): Command<Result<Value>>;
}

export interface QueryType<Input, Output> extends Operation {
  new (input: Input): Query<Output>;
}

/** A query for many keys at once that answers in their order. Resolvers ask for one key, and the API batches them. */
export type Lookup<Key, Value> = QueryType<readonly Key[], readonly Value[]>;

export function command<Input, Value>(
  handle: (platform: Platform, input: Input, caller: Caller) => Promise<Result<Value>>,
): CommandType<Input, Value> {
  class Message extends Command<Result<Value>> {
    constructor(
      readonly input: Input,
      readonly caller: Caller,
    ) {
      super();
    }
  }
  @CommandHandler(Message)
  class Handler {
    constructor(private readonly platform: Platform) {}
    execute({ input, caller }: Message): Promise<Result<Value>> {
      return handle(this.platform, input, caller);
    }
  }
  return Object.assign(Message, { handler: Handler });
}

export function query<Input, Output>(
  handle: (platform: Platform, input: Input) => Promise<Output>,
): QueryType<Input, Output> {
  class Message extends Query<Output> {
    constructor(readonly input: Input) {
      super();
    }
  }
  @QueryHandler(Message)
  class Handler {
    constructor(private readonly platform: Platform) {}
    execute({ input }: Message): Promise<Output> {
      return handle(this.platform, input);
    }
  }
  return Object.assign(Message, { handler: Handler });
}

/** The handlers of the commands and queries that these modules export. */
export function handlersIn(modules: readonly object[]): Type[] {
  const exported: unknown[] = modules.flatMap((module) => Object.values(module));
  return [...new Set(exported)].flatMap((value) =>
    typeof value === 'function' && 'handler' in value ? [value.handler as Type] : [],
  );
}
