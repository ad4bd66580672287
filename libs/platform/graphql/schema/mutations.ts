import { ACCOUNT_NEEDED, type Caller, NOT_SIGNED_IN, type Scope } from '@throwdown/access';
import type { Idempotency } from '@throwdown/event-log';
import { refuse, type Refused, type Result } from '@throwdown/kernel';
import { type CommandType, digest } from '@throwdown/runtime';
import { getNamedType, type GraphQLFieldConfig, type GraphQLObjectType } from 'graphql';
import type { Context } from '../context';
import { directiveOn } from './directives';

const MAX_KEY_LENGTH = 200;

type Input = Readonly<Record<string, unknown>> & { readonly idempotencyKey?: string | null };
type Field = GraphQLFieldConfig<unknown, Context, { input?: Input | null }>;

export type Mutator =
  CommandType<Input, object> | ((input: Input, context: Context) => Promise<Result<object>>);

function checkCaller(caller: Caller, scope: Scope | 'NONE', guests: boolean): Refused | null {
  if (scope === 'NONE') return null;
  if (caller.guest && !guests) return NOT_SIGNED_IN;
  if (caller.scopes.includes(scope)) return null;
  if (caller.accountId === null) return NOT_SIGNED_IN;
  if (caller.walkIn) return ACCOUNT_NEEDED;
  return refuse(
    'FORBIDDEN',
    scope === 'ACCOUNT'
      ? 'A personal token cannot do that: sign in.'
      : `This token lacks the ${scope} scope.`,
  );
}

function checkKey({ idempotencyKey }: Input): Refused | null {
  if ((idempotencyKey?.length ?? 0) <= MAX_KEY_LENGTH) return null;
  const message = `An idempotency key can have at most ${MAX_KEY_LENGTH} characters.`;
  return refuse('TOO_LONG', message, 'idempotencyKey');
}

function idempotencyOf(name: string, input: Input, { accountId, link }: Caller): Idempotency | undefined {
  if (!input.idempotencyKey) return undefined;
  // A fast hash of a password would undo the slow one.
  const kept = Object.entries(input).filter(([field]) => !/password/i.test(field));
  const fingerprint = digest(JSON.stringify([name, kept]));
  const sender = accountId ?? link?.playerId;
  // Only what they ask for tells signed-out callers apart: a room shares an address, and a phone changes its own.
  return { key: digest(`${sender ?? fingerprint} ${input.idempotencyKey}`), fingerprint };
}

/** What a payload's fields that cannot be null hold when there is nothing to say, as after a refusal. */
function emptyPayload({ type }: Field): object {
  const nothing: Record<string, unknown> = { 'Int!': 0, 'Boolean!': false };
  return Object.fromEntries(
    Object.values((getNamedType(type) as GraphQLObjectType).getFields()).map(({ name, type: each }) => [
      name,
      String(each).endsWith(']!') ? [] : nothing[String(each)],
    ]),
  );
}

/**
 * What all mutations share: the scope that `@needs` declares, the idempotency key, and a `Result` turned into a payload.
 * The server does not start with a mutation that declares no scope.
 */
export function guardMutation(field: Field, name: string, mutator: Mutator): Field {
  const needs = directiveOn(field, 'needs');
  if (!needs) throw new Error(`Mutation.${name} must declare @needs(scope: ...).`);
  const empty = emptyPayload(field);

  return {
    ...field,
    async resolve(_, args, context) {
      const input = args.input ?? {};
      const caller = await context.caller();
      let result: Result<object> | null =
        checkCaller(caller, needs['scope'] as Scope | 'NONE', needs['guests'] === true) ?? checkKey(input);
      if (!result) {
        context.useKey(idempotencyOf(name, input, caller));
        result = await ('handler' in mutator ? context.command(mutator, input) : mutator(input, context));
        context.refresh();
      }
      return result.ok ? Object.assign({}, empty, result.value) : { ...empty, userErrors: [result.error] };
    },
  };
}
