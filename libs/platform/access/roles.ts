import { refuse, type Refused } from '@throwdown/kernel';
import type { Caller } from './caller';

/** The league that something is in. */
export interface Place {
  readonly leagueId: string;
  /** The match that it is a part of, if that match's links may act on it. */
  readonly matchId?: string;
  /** For the OWNER role: the player whose it is, and what everyone else is told. */
  readonly ownerId?: string | null | undefined;
  readonly notOwner?: Refused;
}

export const NOT_SIGNED_IN = refuse('UNAUTHENTICATED', 'Sign in first.');
export const ACCOUNT_NEEDED = refuse('ACCOUNT_NEEDED', 'You gave only a name. Make it an account first.');
const NOT_PLAYER = refuse('FORBIDDEN', 'You are not a player in this league.');
const NOT_ORGANIZER = refuse('FORBIDDEN', 'Only an organizer of this league can do that.');
const NOT_SITE = refuse('FORBIDDEN', 'Only whoever runs the site can do that.');
const NOT_ADMINISTRATOR = refuse('FORBIDDEN', 'Only an administrator of this site can do that.');
export const LINK_ONLY = refuse('FORBIDDEN', 'A link only plays its own match. Sign in to do that.');

/** The player as whom the caller acts in this place. */
export function playerIn({ players, link }: Caller, { leagueId, matchId }: Place): string | undefined {
  return link && link.matchId === matchId ? link.playerId : players.get(leagueId);
}

function organizes(caller: Caller, { leagueId }: Place): boolean {
  return caller.system === true || (caller.organizes.has(leagueId) && caller.scopes.includes('ORGANIZE'));
}

function keepsScore(caller: Caller, { leagueId }: Place): boolean {
  return caller.keepsScore?.has(leagueId) === true && caller.scopes.includes('ORGANIZE');
}

/** It takes a sign-in: no personal token carries this power. */
export function administers(caller: Caller): boolean {
  return caller.system === true || (caller.administrator === true && caller.scopes.includes('ACCOUNT'));
}

function owns(caller: Caller, { leagueId, ownerId }: Place): boolean {
  return ownerId != null && caller.players.get(leagueId) === ownerId;
}

/** For each role, why a caller does not hold it, or null if they do. */
const ROLES = {
  /** For a command that is open to all, or whose input holds its own proof: a password, or a link's token. */
  ANYONE: () => null,
  SIGNED_IN: (caller) => (caller.accountId === null ? NOT_SIGNED_IN : null),
  PLAYER: (caller, place) => (playerIn(caller, place) ? null : caller.link ? LINK_ONLY : NOT_PLAYER),
  /** A player or an organizer. */
  MEMBER: (caller, place) =>
    caller.players.has(place.leagueId) || organizes(caller, place) ? null : NOT_PLAYER,
  /** The player that `ownerId` names, or an organizer. */
  OWNER: (caller, place) =>
    owns(caller, place) || organizes(caller, place) ? null : (place.notOwner ?? NOT_ORGANIZER),
  /** A scorekeeper or an organizer. */
  SCOREKEEPER: (caller, place) =>
    keepsScore(caller, place) || organizes(caller, place) ? null : NOT_ORGANIZER,
  ORGANIZER: (caller, place) => (organizes(caller, place) ? null : NOT_ORGANIZER),
  /** An organizer, with a token that need only be allowed to read the roster's addresses. */
  ROSTER_READER: (caller, place) =>
    organizes(caller, place) || (caller.organizes.has(place.leagueId) && caller.scopes.includes('ROSTER'))
      ? null
      : NOT_ORGANIZER,
  ORGANIZER_OR_ADMINISTRATOR: (caller, place) =>
    organizes(caller, place) || administers(caller) ? null : NOT_ORGANIZER,
  ADMINISTRATOR: (caller) => (administers(caller) ? null : NOT_ADMINISTRATOR),
  SITE: (caller) => (caller.system ? null : NOT_SITE),
} satisfies Record<string, (caller: Caller, place: Place) => Refused | null>;

export type Role = keyof typeof ROLES;

/** Null if the caller holds the role, and otherwise the refusal that says so. */
export function checkRole(caller: Caller, role: Role, place: Place): Refused | null {
  return ROLES[role](caller, place);
}

export function holds(caller: Caller, role: Role, place: Place): boolean {
  return checkRole(caller, role, place) === null;
}
