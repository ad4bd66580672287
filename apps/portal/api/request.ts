import type { Operation } from './operation';

/** The cookie that holds the position of the visitor's last write, and the header that waits for it. */
export const POSITION = 'throwdown-position';

/** Sent in place of a position, so that a visitor does not wait for the writes of others behind the same router. */
export const NO_POSITION = 'none';

const TIMEOUT_MS = 60_000;

/** No answer came, so a mutation may or may not have been applied. */
export class ApiDownError extends Error {
  // The one property of a server-side error that Next lets an error page see.
  readonly digest = 'API_DOWN';
}

/** The header in which `proxy.ts` hands on the key in the address of a wall or an embed. */
export const KEY = 'throwdown-key';

/** The header in which `proxy.ts` hands on the path and query that were asked for. */
export const ADDRESS = 'throwdown-address';

/** The API answered, and refused the request as a whole. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

/** What makes a request that of a mailed link. The API then ignores the cookie. */
export function asLink(token: string | null | undefined): Record<string, string> {
  return token ? { authorization: `Bearer ${token}` } : {};
}

interface Answer<Result> {
  data?: Result | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export async function request<Result, Variables>(
  url: string,
  query: Operation<Result, Variables>,
  variables: Variables,
  headers: Record<string, string>,
  timeoutMs = TIMEOUT_MS,
): Promise<Result> {
  let answer: Answer<Result>;
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
      cache: 'no-store',
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.status >= 502) throw new Error(`HTTP ${response.status}`);
    answer = (await response.json()) as Answer<Result>;
  } catch (cause) {
    throw new ApiDownError('The site cannot be reached.', { cause });
  }
  const [error] = answer.errors ?? [];
  if (error || !answer.data) {
    throw new ApiError(error?.message ?? 'The site gave no answer.', error?.extensions?.code ?? 'UNKNOWN');
  }
  return answer.data;
}
