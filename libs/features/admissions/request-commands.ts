import { NOT_SIGNED_IN } from '@throwdown/access';
import { Accounts } from '@throwdown/accounts';
import { tablesTopic } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import {
  admissionOf,
  admit,
  ban,
  BANNED,
  checkTakesWalkIns,
  findClaimable,
  isBanned,
  ofInvite,
} from '@throwdown/leagues';
import { notify } from '@throwdown/notifications';
import { command, inLeague, type Platform, readLine } from '@throwdown/runtime';
import { answerNotice, requestNotice } from './notices';
import { type JoinRequest, rosterPlayerIdsOf, waitingIn } from './requests';

const MOST_WAITING = 1000;

/** Asking again makes a new request, so that an organizer who is looking at the old one approves nothing unseen. */
export async function ask(
  platform: Platform,
  unit: Unit,
  { accountId, name, onRoster }: Pick<JoinRequest, 'accountId' | 'name' | 'onRoster'>,
): Promise<Result<object>> {
  const { leagueId } = unit;
  const others = (await waitingIn(unit, [leagueId])).filter((request) => request.accountId !== accountId);
  if (others.length >= MOST_WAITING)
    return refuse(
      'TOO_MANY_REQUESTS',
      '1,000 people are waiting already. Try again once an organizer has answered.',
    );
  await unit.query(sql`
    insert into join_requests values (${newId()}, ${leagueId}, ${accountId}, ${name}, ${new Date(unit.now)}, ${onRoster})
    on conflict (league_id, account_id) do update set id = excluded.id, name = excluded.name, on_roster = excluded.on_roster`);
  await notify(platform, unit, [requestNotice(unit)]);
  unit.signal(tablesTopic(leagueId));
  return ok({});
}

export const SendJoinRequest = command(
  'SIGNED_IN',
  ofInvite,
  async (platform, { onRoster = null, ...input }: Schema.JoinRequestSendInput, caller) => {
    const { accountId, leagueId } = caller;
    const [account] = await platform.query(Accounts, [accountId]);
    if (!account) return NOT_SIGNED_IN;
    const name = readLine(input.name ?? account.name, 'name');
    if (!name.ok) return name;
    return platform.log.append(leagueId, caller, async (unit) => {
      const admission = await admissionOf(unit, leagueId, accountId);
      if (admission === 'BANNED') return BANNED;
      if (admission === 'JOINED') return refuse('ALREADY_A_PLAYER', 'You are in this league already.');
      if (admission === 'OPEN' && onRoster === null)
        return refuse('NO_APPROVAL_NEEDED', 'You need not ask. Join the league instead.');
      const refusal = caller.walkIn && (await checkTakesWalkIns(unit, platform.settings, leagueId));
      return refusal || ask(platform, unit, { accountId, name: name.value, onRoster });
    });
  },
);

export const WithdrawJoinRequest = command(
  'SIGNED_IN',
  ofInvite,
  ({ log }, _: Schema.JoinRequestWithdrawInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      await unit.query(
        sql`delete from join_requests where league_id = ${unit.leagueId} and account_id = ${caller.accountId}`,
      );
      unit.signal(tablesTopic(unit.leagueId));
      return ok({});
    }),
);

/** Takes those of these requests that still wait off the list. */
async function settle(unit: Unit, ids: readonly string[]): Promise<JoinRequest[]> {
  const chosen = new Set(ids);
  const requests = (await waitingIn(unit, [unit.leagueId])).filter(({ id }) => chosen.has(id));
  await unit.query(
    sql`delete from join_requests where league_id = ${unit.leagueId} and id = any(${ids}::text[])`,
  );
  unit.signal(tablesTopic(unit.leagueId));
  return requests;
}

export const ApproveJoinRequests = command(
  'ORGANIZER',
  inLeague,
  (platform, { leagueId, requestIds, playerId, asNew }: Schema.JoinRequestsApproveInput, caller) =>
    platform.log.append(leagueId, caller, async (unit) => {
      if (playerId === '') return refuse('BLANK', 'Choose a player.', 'playerId');
      if (playerId && (asNew || requestIds.length !== 1))
        return refuse(
          'INVALID_INPUT',
          'playerId goes with exactly one request, and not with asNew.',
          'playerId',
        );
      const requests = await settle(unit, requestIds);
      const placeIds = playerId ? [playerId] : asNew ? [] : await rosterPlayerIdsOf(unit, leagueId, requests);
      const taken = new Set<string>();
      for (const [index, { name, accountId }] of requests.entries()) {
        if (await isBanned(unit, leagueId, accountId))
          return refuse(
            'BANNED',
            `${name} has been banned since asking. Decline, or lift the ban first.`,
            'requestIds',
          );
        const placeId = placeIds[index];
        const place = placeId ? await findClaimable(unit, leagueId, placeId) : null;
        if (placeId && taken.has(placeId))
          return refuse(
            'SAME_PLAYER',
            `Two people ask to be ${name}. Let them in one at a time.`,
            'requestIds',
          );
        if (placeId && !place)
          return refuse('NOT_FOUND', 'The roster has no such player who is without an account.', 'playerId');
        if (placeId) taken.add(placeId);
        const admitted = await admit(unit, { name, accountId }, caller.accountId, place);
        if (!admitted.ok) return admitted;
      }
      await notify(
        platform,
        unit,
        requests.map((request) => answerNotice(request, true)),
      );
      return ok({ leagueId });
    }),
);

export const DeclineJoinRequests = command(
  'ORGANIZER',
  inLeague,
  (platform, input: Schema.JoinRequestsDeclineInput, caller) =>
    platform.log.append(input.leagueId, caller, async (unit) => {
      const requests = await settle(unit, input.requestIds);
      for (const { accountId } of input.ban ? requests : []) await ban(unit, accountId, null);
      await notify(
        platform,
        unit,
        requests.map((request) => answerNotice(request, false)),
      );
      return ok({ leagueId: input.leagueId });
    }),
);
