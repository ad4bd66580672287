import type { Idempotency, RecordedEvent } from '@throwdown/event-log';

/** What a token may be used for. ACCOUNT is held by sign-ins alone, so a personal token cannot make another. */
export type Scope = 'READ' | 'PLAY' | 'ROSTER' | 'ORGANIZE' | 'ACCOUNT';

/** The one seat that a mailed link stands for. */
interface LinkedSeat {
  readonly leagueId: string;
  readonly matchId: string;
  readonly playerId: string;
  /** Called once a command of theirs has succeeded. Reading is no sign of a person: scanners open links too. */
  readonly onUse?: (() => Promise<void>) | undefined;
}

/** Who is asking. Every command is given one. */
export interface Caller {
  readonly accountId: string | null;
  readonly tokenId: string | null;
  readonly scopes: readonly Scope[];
  /** Their player in each league, by league id. */
  readonly players: ReadonlyMap<string, string>;
  /** The ids of the leagues they organize. */
  readonly organizes: ReadonlySet<string>;
  /** The ids of the leagues in which they may enter results. */
  readonly keepsScore?: ReadonlySet<string>;
  /** One of the site's administrators. That is no role in any league. */
  readonly administrator?: boolean;
  /** Has no address or password, and plays only in practice. */
  readonly guest?: boolean;
  /** Gave only a name, with the invite code of a league that takes walk-ins. */
  readonly walkIn?: boolean;
  /** Came by a link. Its player is not in `players`, so only what asks for this very match finds them. */
  readonly link?: LinkedSeat;
  /** Came by a wall's, embed's or calendar's key, which reads one league and is nobody in it. */
  readonly key?: { readonly leagueId: string; readonly calendarsOnly: boolean };
  /** The site itself: a reactor, an alarm or the command line. */
  readonly system?: true;
  /** A reactor that acts for a player, as for a bot. */
  readonly reacting?: true;
  /** These are set when the command comes from a request to the API. */
  readonly address?: string;
  readonly userAgent?: string | undefined;
  readonly requestId?: string;
  readonly idempotency?: Idempotency | undefined;
}

export const ANONYMOUS: Caller = {
  accountId: null,
  tokenId: null,
  scopes: [],
  players: new Map(),
  organizes: new Set(),
};

export const SYSTEM: Caller = { ...ANONYMOUS, system: true };

/** One player and nothing more, for those who play without signing in: bots, and replies by mail. */
export function asPlayer(leagueId: string, playerId: string): Caller {
  return { ...ANONYMOUS, scopes: ['READ', 'PLAY'], players: new Map([[leagueId, playerId]]) };
}

/** A player in one match, and nobody anywhere else. */
export function byLink(link: LinkedSeat): Caller {
  return { ...ANONYMOUS, scopes: ['READ', 'PLAY'], link };
}

/** Whether they may be owed another answer than a signed-out visitor. */
export function isIdentified({ accountId, link }: Caller): boolean {
  return accountId !== null || link !== undefined;
}

/** Which of a league's players the caller is. It names them and grants nothing: for that, see `playerIn`. */
export function knownAs({ players, link }: Caller, leagueId: string): string | undefined {
  return link?.leagueId === leagueId ? link.playerId : players.get(leagueId);
}

/** Whether they belong to a league, whatever their token may do there. */
export function isMember(caller: Caller, leagueId: string): boolean {
  return caller.system === true || knownAs(caller, leagueId) !== undefined || caller.organizes.has(leagueId);
}

/** For a reactor: the caller, carrying on the request that led to an event, so that what follows can be traced to it. */
export function answering(event: RecordedEvent | undefined, caller: Caller): Caller {
  return { ...caller, reacting: true, requestId: event?.requestId ?? caller.requestId };
}
