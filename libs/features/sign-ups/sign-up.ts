import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { OrderedMap } from 'immutable';
import type { SignUpEvent } from './events';

const MAX_WAITING = 2000;

export interface Terms {
  readonly opensAt: number | null;
  readonly closesAt: number | null;
  readonly checkInOpensAt: number | null;
  readonly cap: number | null;
  readonly places: number;
}

export interface Entry {
  readonly playerId: string;
  /** Its turn, counted from 1 and never given twice. */
  readonly number: number;
  readonly waiting: boolean;
  readonly checkedIn: boolean;
}

export interface SignUp extends Terms {
  /** In the order of signing up, so all who have a place come before all who wait. */
  readonly entries: OrderedMap<string, Entry>;
  readonly placed: number;
  readonly issued: number;
  readonly draw: { readonly seeding: Schema.SeedingMethod; readonly playerIds: ReadonlySet<string> } | null;
}

export type SignUpAction =
  | { readonly type: 'SetTerms'; readonly terms: Terms }
  | { readonly type: 'Join'; readonly playerId: string; readonly byOrganizer: boolean }
  | { readonly type: 'Leave'; readonly playerId: string }
  | { readonly type: 'CheckIn'; readonly playerId: string; readonly checkedIn: boolean }
  | { readonly type: 'Merge'; readonly playerId: string; readonly intoId: string }
  | { readonly type: 'UndoDraw' }
  | { readonly type: 'Draw'; readonly seeding: Schema.SeedingMethod; readonly playerIds: readonly string[] };

type SignUpCommand = SignUpAction & {
  readonly seasonId: string;
  readonly now: number;
  readonly byAccountId: string | null;
};

type Decision = Result<SignUpEvent[]>;

export const NO_SIGN_UP = refuse('NOT_FOUND', 'There is no such sign-up.', 'seasonId');
export const DRAWN = refuse('SIGN_UP_CLOSED', 'The draw has been made.');

export function isCheckingIn({ checkInOpensAt }: Terms, now: number): boolean {
  return checkInOpensAt !== null && checkInOpensAt <= now;
}

export function phaseOf({ opensAt, closesAt }: Terms, now: number): 'SCHEDULED' | 'OPEN' | 'CLOSED' {
  if (opensAt !== null && now < opensAt) return 'SCHEDULED';
  return closesAt !== null && closesAt <= now ? 'CLOSED' : 'OPEN';
}

/** Whom a draw would take now. Once check-in has opened, an absentee's place goes to the first who waits and has come. */
export function fieldOf(signUp: SignUp, now: number): string[] {
  const checking = isCheckingIn(signUp, now);
  const present = signUp.entries.valueSeq().filter(({ checkedIn }) => checkedIn || !checking);
  return [...present.take(signUp.places).map(({ playerId }) => playerId)];
}

const timeOf = (instant: string | null): number | null => (instant === null ? null : Date.parse(instant));
const instantOf = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString();

function evolve(signUp: SignUp | null, { type, data }: SignUpEvent): SignUp | null {
  if (type === 'SignUpTermsSet')
    return {
      ...(signUp ?? { entries: OrderedMap(), placed: 0, issued: 0, draw: null }),
      opensAt: timeOf(data.opensAt),
      closesAt: timeOf(data.closesAt),
      checkInOpensAt: timeOf(data.checkInOpensAt),
      cap: data.cap,
      places: data.places,
    };
  if (!signUp) return null;
  if (type === 'SignUpDrawn')
    return { ...signUp, draw: { seeding: data.seeding, playerIds: new Set(data.playerIds) } };
  if (type === 'SignUpDrawUndone') return { ...signUp, draw: null };

  const { entries, placed } = signUp;
  const { playerId } = data;
  if (type === 'PlayerSignedUp') {
    const entry = { playerId, number: signUp.issued + 1, waiting: data.waiting, checkedIn: false };
    return {
      ...signUp,
      entries: entries.set(playerId, entry),
      placed: placed + Number(!data.waiting),
      issued: entry.number,
    };
  }
  const entry = entries.get(type === 'SignUpPassedOn' ? data.duplicateId : playerId);
  if (!entry) return signUp;
  switch (type) {
    case 'SignUpLeft':
      return { ...signUp, entries: entries.delete(playerId), placed: placed - Number(!entry.waiting) };
    case 'PlaceGiven':
      return { ...signUp, entries: entries.set(playerId, { ...entry, waiting: false }), placed: placed + 1 };
    case 'CheckInSet':
      return { ...signUp, entries: entries.set(playerId, { ...entry, checkedIn: data.checkedIn }) };
    case 'SignUpPassedOn':
      return {
        ...signUp,
        entries: entries.mapEntries(([id, each]) =>
          each === entry ? [playerId, { ...each, playerId }] : [id, each],
        ),
      };
  }
}

function checkTerms({ opensAt, closesAt, places }: Terms, placed: number): Refused | null {
  if (opensAt !== null && closesAt !== null && closesAt <= opensAt)
    return refuse('INVALID_TIME', 'Sign-up must close after it opens.', 'closesAt');
  if (places < 2) return refuse('OUT_OF_RANGE', 'There must be at least two places.', 'cap');
  if (places < placed)
    return refuse(
      'PLACES_TAKEN',
      `${placed} players have a place already. Take some off the list first.`,
      'cap',
    );
  return null;
}

function join(signUp: SignUp, command: Extract<SignUpCommand, { type: 'Join' }>): Decision {
  const { seasonId, playerId, byAccountId, now } = command;
  if (signUp.entries.has(playerId)) return ok([]);
  const phase = command.byOrganizer ? 'OPEN' : phaseOf(signUp, now);
  if (phase === 'SCHEDULED') return refuse('SIGN_UP_NOT_OPEN', 'Sign-up has not opened yet.');
  if (phase === 'CLOSED')
    return refuse('SIGN_UP_CLOSED', 'Sign-up has closed. An organizer can still add you.');
  if (signUp.entries.size - signUp.placed >= MAX_WAITING)
    return refuse('LIMIT_REACHED', 'The waiting list is full: 2,000 people are on it.');
  const data = { seasonId, playerId, byAccountId };
  const joined: SignUpEvent = {
    type: 'PlayerSignedUp',
    data: { ...data, waiting: signUp.placed >= signUp.places },
  };
  // Whoever signs up during check-in has come.
  return ok(
    isCheckingIn(signUp, now)
      ? [joined, { type: 'CheckInSet', data: { ...data, checkedIn: true } }]
      : [joined],
  );
}

/** Two entries of one person become the earlier of them, checked in if either was. */
function merge({ entries }: SignUp, seasonId: string, duplicateId: string, playerId: string): SignUpEvent[] {
  const [duplicate, own] = [entries.get(duplicateId), entries.get(playerId)];
  if (!duplicate) return [];
  const [kept, dropped] = own && own.number < duplicate.number ? [own, duplicate] : [duplicate, own];
  const bySite = { seasonId, byAccountId: null };
  const events: SignUpEvent[] = [];
  if (dropped) events.push({ type: 'SignUpLeft', data: { ...bySite, playerId: dropped.playerId } });
  if (kept === duplicate) events.push({ type: 'SignUpPassedOn', data: { seasonId, playerId, duplicateId } });
  if (dropped?.checkedIn && !kept.checkedIn)
    events.push({ type: 'CheckInSet', data: { ...bySite, playerId, checkedIn: true } });
  return events;
}

function change(command: SignUpCommand, signUp: SignUp | null): Decision {
  const { seasonId, byAccountId, now } = command;
  if (command.type === 'SetTerms') {
    const { opensAt, closesAt, checkInOpensAt, cap, places } = command.terms;
    const times = {
      opensAt: instantOf(opensAt),
      closesAt: instantOf(closesAt),
      checkInOpensAt: instantOf(checkInOpensAt),
    };
    return (
      checkTerms(command.terms, signUp?.placed ?? 0) ??
      ok([{ type: 'SignUpTermsSet', data: { seasonId, ...times, cap, places, byAccountId } }])
    );
  }
  if (!signUp) return NO_SIGN_UP;
  if (command.type === 'UndoDraw')
    return signUp.draw
      ? ok([{ type: 'SignUpDrawUndone', data: { seasonId, byAccountId } }])
      : refuse('NOT_FOUND', 'No draw has been made from this sign-up.', 'seasonId');
  if (command.type === 'Draw')
    return ok([
      {
        type: 'SignUpDrawn',
        data: { seasonId, seeding: command.seeding, playerIds: [...command.playerIds], byAccountId },
      },
    ]);

  const { playerId } = command;
  const entry = signUp.entries.get(playerId);
  switch (command.type) {
    case 'Join':
      return join(signUp, command);
    case 'Leave':
      return ok(entry ? [{ type: 'SignUpLeft', data: { seasonId, playerId, byAccountId } }] : []);
    case 'Merge':
      return ok(merge(signUp, seasonId, playerId, command.intoId));
    case 'CheckIn': {
      const { checkedIn } = command;
      if (!entry) return refuse('NOT_SIGNED_UP', 'That player has not signed up.', 'playerId');
      if (checkedIn && !isCheckingIn(signUp, now))
        return refuse('CHECK_IN_NOT_OPEN', 'Check-in has not opened.');
      return ok(
        entry.checkedIn === checkedIn
          ? []
          : [{ type: 'CheckInSet', data: { seasonId, playerId, checkedIn, byAccountId } }],
      );
    }
  }
}

/** Whatever frees a place gives it to the first who waits, in the same decision. */
function decide(command: SignUpCommand, signUp: SignUp | null): Decision {
  if (signUp?.draw && command.type !== 'UndoDraw') return DRAWN;
  const changed = change(command, signUp);
  const after = changed.ok && changed.value.reduce(evolve, signUp);
  if (!changed.ok || !after || after.entries.size === after.placed) return changed;
  const next = after.entries.valueSeq().slice(after.placed, after.places);
  const given = next.map(({ playerId }): SignUpEvent => ({
    type: 'PlaceGiven',
    data: { seasonId: command.seasonId, playerId },
  }));
  return ok([...changed.value, ...given]);
}

/** It has the id of its season. */
export const signUpStream = { type: 'sign-up', initial: null as SignUp | null, evolve, decide };
