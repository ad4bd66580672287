import type { NextRequest } from 'next/server';
import { ApiDownError, ApiError, NO_POSITION, POSITION, request } from '@/api/request';
import { type Ask, type Card, CARDS } from '@/share/cards';
import { easel } from '@/share/easel';

// The fonts and their reader are loaded by the first picture.
const picture = easel(async (card) => (await import('@/share/draw')).draw(card));

const UNCACHED = { 'cache-control': 'no-store' };
const NOT_THERE = ['BAD_USER_INPUT', 'FORBIDDEN', 'UNAUTHENTICATED'];

/** It passes on no cookie, so a picture shows only what a stranger may read, whoever asks for it. */
function asStranger({ headers }: NextRequest): Ask {
  const from = headers.get('x-forwarded-for');
  const sent = { [POSITION]: NO_POSITION, ...(from && { 'x-forwarded-for': from }) };
  return (operation, variables) => request(process.env.API_URL ?? '', operation, variables, sent);
}

export async function GET(
  incoming: NextRequest,
  { params }: { params: Promise<{ kind: string; id: string }> },
): Promise<Response> {
  const { kind, id } = await params;
  const read = Object.entries(CARDS).find(([name]) => name === kind)?.[1];
  let card: Card | null | undefined;
  try {
    card = await read?.(asStranger(incoming), id, incoming.nextUrl.searchParams.get('game') ?? undefined);
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof ApiDownError)) throw error;
    // A chat service remembers a 404, so only a wrong address gets one.
    if (!(error instanceof ApiError && NOT_THERE.includes(error.code)))
      return new Response('Try again in a moment.', {
        status: 503,
        headers: { ...UNCACHED, 'retry-after': '10' },
      });
  }
  if (!card) return new Response('There is no such picture.', { status: 404, headers: UNCACHED });
  const png = await picture(card);
  if (!png) return new Response(null, { status: 307, headers: { ...UNCACHED, location: '/preview.png' } });
  return new Response(new Uint8Array(png), {
    headers: { 'content-type': 'image/png', 'cache-control': 'public, max-age=60' },
  });
}
