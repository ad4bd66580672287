import { createWalkIn, findAccount, startSession, throttle } from '@throwdown/accounts';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MINUTE, ok, refuse, type Result } from '@throwdown/kernel';
import {
  admit,
  checkNameHasNoAccount,
  checkNotOnRoster,
  checkTakesWalkIns,
  findLeague,
  ofInvite,
} from '@throwdown/leagues';
import { command, readLine } from '@throwdown/runtime';
import { ask } from './request-commands';

// A retry has only its key to show that it comes from the same phone, so the key must be hard to guess, and fresh.
const RETRY = { keyLength: 20, withinMs: 15 * MINUTE };

interface Arrival {
  readonly accountId: string;
  readonly playerId?: string;
  readonly attemptId: string;
  readonly at: number;
}

export const WalkIn = command(
  'ANYONE',
  ofInvite,
  async (platform, input: Schema.WalkInJoinInput & { readonly idempotencyKey?: string | null }, caller) => {
    const { db, log, clock, settings } = platform;
    const { leagueId } = caller;
    const { onRoster = null } = input;
    if (caller.accountId !== null && !caller.guest)
      return refuse('ALREADY_SIGNED_IN', 'You are signed in. Join the league as yourself.');
    const name = readLine(input.name, 'name');
    if (!name.ok) return name;
    // A hall of 500 shares one address, and some of them need a second try.
    const allowed = await throttle(platform, { [`walk in ${caller.address}`]: 1000 });
    if (!allowed.ok) return allowed;

    const attemptId = newId();
    const arrived = await log.append(leagueId, caller, async (unit): Promise<Result<Arrival>> => {
      const closed = await checkTakesWalkIns(unit, settings, leagueId);
      if (closed) return closed;
      const mustAsk = onRoster || (await findLeague(unit, leagueId))?.joinApproval;
      const namesake =
        !mustAsk &&
        onRoster === null &&
        ((await checkNotOnRoster(unit, name.value)) ?? (await checkNameHasNoAccount(unit, name.value)));
      if (namesake) return namesake;
      const accountId = await createWalkIn(unit, name.value);
      const person = { accountId, name: name.value };
      const done = await (mustAsk
        ? ask(platform, unit, { ...person, onRoster })
        : admit(unit, person, accountId));
      return done.ok ? ok({ ...done.value, accountId, attemptId, at: unit.now }) : done;
    });
    if (!arrived.ok) return arrived;

    const { accountId, playerId, position, at } = arrived.value;
    const isTheirs =
      arrived.value.attemptId === attemptId ||
      ((input.idempotencyKey?.length ?? 0) >= RETRY.keyLength &&
        clock.now() - at < RETRY.withinMs &&
        (await findAccount(db, accountId))?.isWalkIn);
    if (!isTheirs)
      return refuse('ALREADY_A_PLAYER', 'That has been done already. Send it again with a new key.');
    const session = await startSession(platform, accountId, caller, 'walk-in');
    return session.ok ? ok({ ...session.value, playerId, position }) : session;
  },
);
