import { NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { MINUTE, ok, refuse, type Result } from '@throwdown/kernel';
import { type Actor, command, type Platform } from '@throwdown/runtime';
import { type Account, EMAIL_TAKEN, findAccountByEmail, SINGLE_SIGN_ON_ONLY } from './accounts';
import { whenGuestSignsIn } from './hooks';
import { throttle } from './throttle';
import { issueToken } from './tokens';

/** An account with no address or password, which lasts as long as its one session. */
export const CreateGuest = command('ANYONE', NO_LEAGUE, async (platform, _, caller) => {
  if (caller.accountId !== null)
    return refuse('ALREADY_SIGNED_IN', 'You can already play. Sign out to start again as a guest.');
  if (platform.settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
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

/** An account with only a name, which likewise lasts as long as its one session. */
export async function createWalkIn(unit: Unit, name: string): Promise<string> {
  const id = newId();
  await unit.query(
    sql`insert into accounts (id, name, created_at, walk_in) values (${id}, ${name}, ${new Date(unit.now)}, true)`,
  );
  return id;
}

/** Makes a guest's or a walk-in's account a full one, and ends their session. */
export async function registerGuest(
  unit: Unit,
  { id, name, email }: Pick<Account, 'id' | 'name' | 'email'>,
  passwordHash: string | null,
): Promise<Result<{ accountId: string }>> {
  if (await findAccountByEmail(unit, email)) return EMAIL_TAKEN;
  const changed = await unit.query(sql`
    update accounts set name = ${name}, email = ${email}, password_hash = ${passwordHash}, walk_in = false
    where id = ${id} and email is null returning id`);
  if (changed.length === 0) return NOT_SIGNED_IN;
  await unit.query(sql`delete from tokens where account_id = ${id}`);
  return ok({ accountId: id });
}

/** A guest or walk-in who signs in to another account brings their matches along. If it fails midway, the next try finishes it. */
export async function adoptGuest(platform: Platform, caller: Actor, accountId: string): Promise<void> {
  const { accountId: guestId, cause } = caller;
  if (!(caller.guest || caller.walkIn) || guestId === null || guestId === accountId) return;
  for (const leagueId of caller.players.keys()) {
    await platform.log.append(leagueId, { cause }, async (unit) => {
      const refusal = await whenGuestSignsIn.ask(platform, unit, { guestId, accountId }, platform);
      return refusal ?? ok({});
    });
  }
}

export async function forgetOldGuests({ db, clock }: Platform): Promise<void> {
  // A walk-in's session begins a moment after their account.
  await db.query(sql`
    delete from accounts a where email is null and created_at < ${new Date(clock.now() - MINUTE)}
      and not exists (select from tokens where account_id = a.id and expires_at > ${new Date(clock.now())})`);
}
