import { type AdoptGuest, findAccount } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import { endClaimLinks } from '../claims/claims';
import { recordInLeague } from '../events';
import { beforeMerge } from '../hooks';
import { BANNED, isBanned } from '../members/bans';
import { findRemoved } from '../members/joining';
import { renamePlayer } from '../player-commands';
import { findPlayerOfAccount, wasRemoved } from '../players';
import { mergePlayers } from './merge';

/** The guest's or walk-in's player becomes the account's, or is merged into the one that it has. */
export const adoptGuest: AdoptGuest = async (unit, { guestId, accountId }, platform) => {
  const guest = await findPlayerOfAccount(unit, unit.leagueId, guestId);
  if (!guest) return;
  const isWalkIn = (await findAccount(unit, guestId))?.isWalkIn;
  const own = await findPlayerOfAccount(unit, unit.leagueId, accountId);
  if (own) {
    // A guest plays only bots, so the two have never met.
    const objection = isWalkIn && (await beforeMerge.ask(platform, unit, own, guest));
    return objection || mergePlayers(unit, own, guest, accountId);
  }
  if (await isBanned(unit, unit.leagueId, accountId)) return BANNED;
  const removed = await findRemoved(unit, unit.leagueId, accountId);
  if (removed) return wasRemoved(removed);

  await endClaimLinks(unit, [guest.id]);
  await unit.query(sql`update players set account_id = ${accountId} where id = ${guest.id}`);
  // A walk-in chose their name, and a guest had only a number.
  const account = isWalkIn ? null : await findAccount(unit, accountId);
  if (account) await renamePlayer(unit, guest, account.name);
  return recordInLeague(unit, [
    { type: 'PlayerUpdated', data: { playerId: guest.id, byAccountId: accountId } },
  ]);
};
