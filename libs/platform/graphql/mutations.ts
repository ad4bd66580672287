import { getDirective } from '@graphql-tools/utils';
import type { Idempotency } from '@throwdown/event-log';
import { refuse, type Refused, type Result } from '@throwdown/kernel';
import { type Caller, digest, NOT_SIGNED_IN, type Scope } from '@throwdown/runtime';
import type { GraphQLFieldConfig, GraphQLSchema } from 'graphql';
import type { Context, Input } from './context';

const MAX_KEY_LENGTH = 200;

type Fields = Readonly<Record<string, unknown>> & { readonly idempotencyKey?: string | null };
type Field = GraphQLFieldConfig<unknown, Context, Partial<Input<Fields>>>;

function checkCaller(caller: Caller, scope: Scope | 'NONE', guests: boolean): Refused | null {
  if (scope === 'NONE') return null;
  if (caller.guest && !guests) return NOT_SIGNED_IN;
  if (caller.scopes.includes(scope)) return null;
  if (caller.accountId === null) return NOT_SIGNED_IN;
  return refuse(
    'FORBIDDEN',
    scope === 'ACCOUNT'
      ? 'A personal token cannot do that: sign in.'
      : `This token lacks the ${scope} scope.`,
  );
}

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
function isUnstorable(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\0') || /\p{Surrogate}/u.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(isUnstorable);
}

function checkInput(input: Fields): Refused | null {
  if ((input.idempotencyKey?.length ?? 0) > MAX_KEY_LENGTH) {
    return refuse(
      'TOO_LONG',
      `An idempotency key can have at most ${MAX_KEY_LENGTH} characters.`,
      'idempotencyKey',
    );
  }
  const field = Object.keys(input).find((name) => isUnstorable(input[name]));
  return field
    ? refuse('INVALID_TEXT', `${field} holds a NUL or a broken character, so it is not text.`, field)
    : null;
}

function idempotencyOf(name: string, input: Fields, { accountId }: Caller): Idempotency | undefined {
  if (!input.idempotencyKey) return undefined;
  // A fast hash of a password would undo the slow one.
  const kept = Object.entries(input).filter(([field]) => !/password/i.test(field));
  return {
    key: digest(`${accountId} ${input.idempotencyKey}`),
    fingerprint: digest(JSON.stringify([name, kept])),
  };
}

/**
 * What all mutations share: the scope that `@needs` declares, the idempotency key, and a `Result` turned into a payload.
 * The server does not start with a mutation that declares no scope.
 */
export function guardMutation(field: Field, name: string, schema: GraphQLSchema): Field {
  const needs = getDirective(schema, field, 'needs')?.[0];
  const scope = needs?.['scope'] as Scope | 'NONE' | undefined;
  const { resolve } = field;
  if (!scope) throw new Error(`Mutation.${name} must declare @needs(scope: ...).`);
  if (!resolve) throw new Error(`Mutation.${name} has no resolver.`);

  return {
    ...field,
    async resolve(source, { input = {} }, context, info) {
      const caller = await context.caller();
      let result: Result<object> | null =
        checkCaller(caller, scope, needs?.['guests'] === true) ?? checkInput(input);
      if (!result) {
        context.useKey(idempotencyOf(name, input, caller));
        result = (await resolve(source, { input }, context, info)) as Result<object>;
        context.refresh();
      }
      // `warnings` is a list even when a mutation is refused.
      return result.ok ? { ...result.value, userErrors: [] } : { warnings: [], userErrors: [result.error] };
    },
  };
}
