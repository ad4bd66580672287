import { NO_LEAGUE } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { type Queryable, type Sql, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import {
  type Actor,
  command,
  digest,
  type LeagueFinder,
  newSecret,
  type Platform,
  query,
} from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { BANNED, isBanned } from '../members/bans';
import { checkTakesWalkIns } from '../members/walk-ins';
import { ofPlayer, withPlayer } from '../player-commands';
import { findPlayerOfAccount, NO_SUCH_PLAYER, type Player, wasRemoved } from '../players';
import { addressHash, findClaimable, findPlayersByClaim, isClaimable, takeOver } from './claims';

const USED_LINK = refuse(
  'INVALID_LINK',
  'This link was already used or replaced. Ask an organizer for a new one.',
  'token',
);

/** A retry finds no player, and is answered from its idempotency key if it has one. */
const ofClaim: LeagueFinder<{ readonly token: string }> = {
  find: async ({ db }, { token }) => (await findPlayersByClaim(db, [token]))[0]?.leagueId ?? '',
};

async function makeLink(
  platform: Platform,
  playerId: string,
  caller: Actor,
  store: (hash: string) => Sql,
): Promise<Result<{ playerId: string; position: string; token: string; url: string }>> {
  const token = newSecret();
  // Sent with no idempotency key: only a hash is stored, so a retry must make a link anew.
  const made = await withPlayer(
    platform,
    playerId,
    { ...caller, idempotency: undefined },
    async (unit, player) => {
      if (player.removedAt !== null) return wasRemoved(player);
      if (player.accountId === null && player.kind !== 'PERSON')
        return refuse('NOT_A_PERSON', `${player.name} is not a person.`, 'playerId');
      if (!(await findClaimable(unit, unit.leagueId, playerId)))
        return refuse('ALREADY_CLAIMED', `${player.name} already has an account.`, 'playerId');
      await unit.query(store(digest(token)));
      return ok({ playerId });
    },
  );
  return made.ok ? ok({ ...made.value, token, url: linkTo(platform.settings, `/claim/${token}`) }) : made;
}

/** It replaces the last link that was made this way, and none that was mailed. */
export const CreateClaimLink = command(
  'ORGANIZER',
  ofPlayer,
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    makeLink(
      platform,
      playerId,
      caller,
      (hash) => sql`update players set claim_hash = ${hash} where id = ${playerId}`,
    ),
);

/** It replaces no other link, and ends if the player's address changes. */
export const CreateMailedClaimLink = command(
  'SITE',
  ofPlayer,
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    makeLink(
      platform,
      playerId,
      caller,
      (hash) => sql`
    insert into mailed_claim_links select ${hash}, id, ${addressHash} from players p where id = ${playerId} and email is not null`,
    ),
);

export const WorkingClaimLinks = query(NO_LEAGUE, async ({ db }, tokens: readonly string[]) => {
  const players = await findPlayersByClaim(db, tokens);
  return tokens.filter((_, index) => players[index]);
});

async function claim(unit: Unit, player: Player, accountId: string): Promise<Result<{ playerId: string }>> {
  if (await isBanned(unit, unit.leagueId, accountId)) return BANNED;
  const own = await findPlayerOfAccount(unit, unit.leagueId, accountId);
  if (own) {
    const advice =
      own.id === player.id ? '' : ` If you are also ${player.name}, ask an organizer to merge the two.`;
    return refuse('ALREADY_A_PLAYER', `You already play here as ${own.name}.${advice}`);
  }
  await takeOver(unit, player, accountId);
  return ok({ playerId: player.id });
}

export const ClaimPlayer = command(
  'SIGNED_IN',
  ofClaim,
  ({ log, settings }, { token }: Schema.PlayerClaimInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const [player] = await findPlayersByClaim(unit, [token]);
      if (!player) return USED_LINK;
      const refusal = caller.walkIn && (await checkTakesWalkIns(unit, settings, unit.leagueId));
      return refusal || claim(unit, player, caller.accountId);
    }),
);

interface RosterPlace {
  readonly leagueId: string;
  readonly playerId: string;
  readonly playerName: string;
  readonly leagueName: string;
  readonly leagueSlug: string;
}

/** The players who were entered with the account's verified address, in leagues that it is not in and was not put out of. */
async function placesOf(db: Queryable, accountId: string): Promise<RosterPlace[]> {
  const places = await db.query<RosterPlace>(sql`
    select p.id as player_id, p.name as player_name, l.id as league_id, l.name as league_name, l.slug as league_slug
    from ${accountHolders} own join players p on p.email = own.email join leagues l on l.id = p.league_id
    where own.id = ${accountId} and own.verified and ${isClaimable}
      and not l.hidden and l.archived_at is null and l.purge_at is null
      and not exists (
        select from players where league_id = l.id and (account_id = own.id or removed_account_id = own.id))
    order by p.created_at desc, p.id limit 20`);
  const open = [];
  for (const place of places) if (!(await isBanned(db, place.leagueId, accountId))) open.push(place);
  return open;
}

/** Like an invitation, it tells this much even of a private league. */
export const RosterPlaces = query(NO_LEAGUE, ({ db }, accountId: string) => placesOf(db, accountId));

/** The league is found from their places, so that no refusal tells of another. */
export const ClaimRosterPlace = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async ({ db, log }, { playerId }: Schema.PlayerInput, caller) => {
    const place = (await placesOf(db, caller.accountId)).find((each) => each.playerId === playerId);
    if (!place) return NO_SUCH_PLAYER;
    return log.append(place.leagueId, caller, async (unit) => {
      const player = await findClaimable(unit, place.leagueId, playerId);
      return player ? claim(unit, player, caller.accountId) : NO_SUCH_PLAYER;
    });
  },
);
