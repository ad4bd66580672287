import { NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { type Actor, command, type Platform } from '@throwdown/runtime';
import { type Account, EMAIL_TAKEN, findAccountByEmail } from './accounts';
import { whenGuestSignsIn } from './hooks';
import { throttle } from './throttle';
import { issueToken } from './tokens';

/** An account with no address or password, which lasts as long as its one session. */
export const CreateGuest = command('ANYONE', NO_LEAGUE, async (platform, _, caller) => {
  if (caller.accountId !== null)
    return refuse('ALREADY_SIGNED_IN', 'You can already play. Sign out to start again as a guest.');
  if (platform.settings.SIGN_UP === 'invitation' || platform.settings.MEMBERS_ONLY === 'on') {
    return refuse('INVITATION_NEEDED', 'This site is by invitation. Ask an organizer for a link.');
  }
  // A roomful of people shares one address.
  const allowed = await throttle(platform, { [`guest ${caller.address}`]: 100, guests: 1000 });
  if (!allowed.ok) return allowed;

  const [id, now] = [newId(), platform.clock.now()];
  return platform.db.transaction(async (tx) => {
    await tx.query(
      sql`insert into accounts (id, name, created_at) values (${id}, 'Guest', ${new Date(now)})`,
    );
    return ok({ viewerId: id, ...(await issueToken(tx, 'guest', id, now)) });
  });
});

/** Makes a guest's account a full one, and ends the guest's session. */
export async function registerGuest(
  unit: Unit,
  { id, name, email }: Account,
  passwordHash: string,
): Promise<Result<{ accountId: string }>> {
  if (await findAccountByEmail(unit, email)) return EMAIL_TAKEN;
  const changed = await unit.query(sql`
    update accounts set name = ${name}, email = ${email}, password_hash = ${passwordHash}
    where id = ${id} and email is null returning id`);
  if (changed.length === 0) return NOT_SIGNED_IN;
  await unit.query(sql`delete from tokens where account_id = ${id}`);
  return ok({ accountId: id });
}

/** A guest who signs in to an older account brings their matches along. If it fails midway, the next try finishes it. */
export async function adoptGuest(platform: Platform, caller: Actor, accountId: string): Promise<void> {
  const { accountId: guestId, cause } = caller;
  if (!caller.guest || guestId === null || guestId === accountId) return;
  for (const leagueId of caller.players.keys()) {
    await platform.log.append(leagueId, { cause }, async (unit) => {
      for (const adopt of whenGuestSignsIn.listeners(platform)) await adopt(unit, { guestId, accountId });
      return ok({});
    });
  }
}

export async function forgetOldGuests({ db, clock }: Platform): Promise<void> {
  await db.query(sql`
    delete from accounts a where email is null
      and not exists (select from tokens where account_id = a.id and expires_at > ${new Date(clock.now())})`);
}
