import { accountHolders, type AdoptGuest } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import { recordInLeague } from '../events';
import { findPlayerOfAccount } from '../players';
import { distinguish } from '../roster';
import { mergePlayers } from './merge';

/** The guest's player becomes the account's, or is merged into the one that it has. A guest plays only bots, so the two have never met. */
export const adoptGuest: AdoptGuest = async (unit, { guestId, accountId }) => {
  const guest = await findPlayerOfAccount(unit, unit.leagueId, guestId);
  if (!guest) return;
  const own = await findPlayerOfAccount(unit, unit.leagueId, accountId);
  if (own) return mergePlayers(unit, own, guest, accountId);

  const [account] = await unit.query<{ name: string }>(
    sql`select name from ${accountHolders} a where id = ${accountId}`,
  );
  const [naming] = account ? await distinguish(unit, [account.name], guest.id) : [];
  if (!naming) return;
  await unit.query(sql`
    update players
    set account_id = ${accountId}, name = ${naming.name}, name_key = ${naming.nameKey}, given_key = ${naming.givenKey}
    where id = ${guest.id}`);
  await recordInLeague(unit, [
    { type: 'PlayerUpdated', data: { playerId: guest.id, byAccountId: accountId } },
  ]);
};
