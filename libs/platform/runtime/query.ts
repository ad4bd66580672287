import { Inject } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import type { Belonging } from '@throwdown/access';
import type { Lookup, QueryClass, QueryType } from './messages';
import { Platform } from './platform';

type Handle<Input, Output> = (platform: Platform, input: Input) => Promise<Output>;

/** Makes a query and its handler for Nest's query bus. The API shows its answer only to readers of its league. */
export function query<Input extends Asked, Output extends Answer, Asked, Answer>(
  belongs: Belonging<Asked, Answer>,
  handle: Handle<Input, Output>,
): QueryType<Input, Output> {
  return Object.assign(messageClass(belongs, handle), { belongs });
}

/** Like `query`, for many keys at once. `eachBelongs` is about one key and its answer. */
export function lookup<Key extends Asked, Value extends Answer, Asked, Answer>(
  eachBelongs: Belonging<Asked, Answer>,
  handle: Handle<readonly Key[], readonly Value[]>,
): Lookup<Key, Value> {
  return Object.assign(messageClass(eachBelongs, handle), { eachBelongs });
}

function messageClass<Input, Output>(
  belongs: Belonging<never, never>,
  handle: Handle<Input, Output>,
): QueryClass<Input, Output> {
  if (!('leagueOfKey' in belongs || 'leaguesOfAnswer' in belongs))
    throw new Error('A read must say which league it belongs to, or declare NO_LEAGUE.');

  class Message extends Query<Output> {
    constructor(readonly input: Input) {
      super();
    }
  }

  @QueryHandler(Message)
  class Handler {
    constructor(@Inject(Platform) private readonly platform: Platform) {}

    execute({ input }: Message): Promise<Output> {
      return handle(this.platform, input);
    }
  }
  return Object.assign(Message, { handler: Handler });
}
