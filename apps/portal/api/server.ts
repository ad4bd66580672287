import { cookies, headers } from 'next/headers';
import { forbidden, notFound } from 'next/navigation';
import { cache } from 'react';
import type { Operation } from './operation';
import { ApiDownError, ApiError, asLink, KEY, NO_POSITION, POSITION, request } from './request';

// Keyed by text, so that a layout, a page and its metadata share one request.
const queryOnce = cache(async (text: string, variables: string, link?: string): Promise<unknown> => {
  const url = process.env.API_URL;
  if (!url) throw new ApiDownError('API_URL is not set.');
  const incoming = await headers();
  const forwarded = Object.entries({
    cookie: incoming.get('cookie'),
    'x-forwarded-for': incoming.get('x-forwarded-for'),
    [POSITION]: (await cookies()).get(POSITION)?.value.replace(/[^ -~]/g, '') || NO_POSITION,
  }).filter((header): header is [string, string] => Boolean(header[1]));
  return request(url, text, JSON.parse(variables), {
    ...Object.fromEntries(forwarded),
    ...asLink(link ?? incoming.get(KEY)),
  });
});

/** Runs a query on the server, as the visitor or by the token of a mailed link, seeing the visitor's own writes. */
export async function query<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  link?: string,
): Promise<Result> {
  await headers();
  try {
    return (await queryOnce(operation, JSON.stringify(variables), link)) as Result;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 'FORBIDDEN' || error.code === 'UNAUTHENTICATED') forbidden();
    // The only input of a page is its address, such as a cursor that was cut short.
    if (error.code === 'BAD_USER_INPUT') notFound();
    throw error;
  }
}

/** Shows the not-found page in place of something that is missing. */
export function found<Value>(value: Value | null | undefined): Value {
  return value ?? notFound();
}

/** The site's address as visitors know it, for links that leave the page: QR codes, invites, previews. */
export async function siteUrl(path = ''): Promise<string> {
  const incoming = await headers();
  const protocol = incoming.get('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const origin = process.env.PUBLIC_URL || `${protocol}://${incoming.get('host')}`;
  return origin.replace(/\/$/, '') + path;
}
