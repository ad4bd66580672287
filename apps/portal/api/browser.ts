import { SESSION_CHANGED } from './connection';
import type { Mutation, Operation, Payload, PayloadOf } from './operation';
import { asLink, NO_POSITION, POSITION, request } from './request';

const ENDPOINT = '/graphql';
/** Long enough for the pages after a write; short enough that a stopped worker does not slow the site for long. */
const POSITION_SECONDS = 30;

const CHANGE_SESSION = [
  'accountCreate',
  'accountDelete',
  'guestCreate',
  'passwordReset',
  'sessionCreate',
  'sessionDelete',
  'signInLinkUse',
  'singleSignOnFinish',
  'walkInJoin',
];

function positionHeader(): Record<string, string> {
  const value = new RegExp(`(?:^|; )${POSITION}=([^;]+)`).exec(document.cookie)?.[1];
  return { [POSITION]: value ? decodeURIComponent(value) : NO_POSITION };
}

/** Runs a query in the browser, seeing the visitor's own writes. */
export function query<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  return request(ENDPOINT, operation, variables, positionHeader());
}

/** Not crypto.randomUUID, which a room on plain HTTP does not have. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Sends a mutation and gives its payload. Sending it again with the same key applies it once. */
export async function mutate<Result extends Record<string, Payload>, Input>(
  mutation: Mutation<Result, Input>,
  input: NoInfer<Input>,
  idempotencyKey = newKey(),
  { timeoutMs, link }: { timeoutMs?: number; link?: string | null } = {},
): Promise<PayloadOf<Result>> {
  const data = await request(
    ENDPOINT,
    mutation,
    { input: { ...input, idempotencyKey } },
    asLink(link),
    timeoutMs,
  );
  const payload = Object.values(data)[0] as PayloadOf<Result>;
  if (CHANGE_SESSION.some((name) => name in data) && payload.userErrors.length === 0)
    dispatchEvent(new Event(SESSION_CHANGED));
  if (payload.position) {
    const value = encodeURIComponent(payload.position);
    document.cookie = `${POSITION}=${value}; path=/; max-age=${POSITION_SECONDS}; samesite=lax`;
  }
  return payload;
}
