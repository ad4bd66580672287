import { GraphQLError } from 'graphql';

/** What one request may ask for. A point of cost is one field of the answer. */
export const LIMITS = {
  tokens: 4000,
  depth: 20,
  cost: 500_000,
  workings: 25,
  // A record of 5 MB grows by a third as base64, and up to twice as JSON text.
  bodyMegabytes: 11,
  socketMessageBytes: 100_000,
  operationsPerSocket: 100,
  socketsPerAddress: 2000,
  sockets: 20_000,
};

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** Points that can be spent. An address has more than an account, because a roomful of spectators shares one. */
export const RATES = {
  account: { burst: 1_000_000, perSecond: 20_000 },
  address: { burst: 5_000_000, perSecond: 100_000 },
} satisfies Record<string, Rate>;

/** What a request or a mutation costs, however little it asks for. */
export const BASE_COST = 200;

/** What a preview, or a table as of a date, costs on top of its fields. */
export const WORKING_COST = 2000;

/** A download is charged this at once, and for its size when it has been sent. */
export const DOWNLOAD_COST = { base: 5000, bytesPerPoint: 20 };

export function pastLimit(code: Uppercase<string>, message: string, limit: number): GraphQLError {
  return new GraphQLError(message, { extensions: { code, limit, http: { status: 400 } } });
}

export function pastRate(who: keyof typeof RATES, waitMs: number): GraphQLError {
  const limit = RATES[who].perSecond;
  const retryAfter = Math.ceil(waitMs / 1000);
  const message = `This ${who} may spend ${limit} points of cost a second. Try again in ${retryAfter} s.`;
  const headers = new Map([['retry-after', String(retryAfter)]]);
  return new GraphQLError(message, {
    extensions: { code: 'RATE_LIMITED', limit, retryAfter, http: { status: 429, headers } },
  });
}
