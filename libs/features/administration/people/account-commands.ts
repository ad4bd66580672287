import { accessTopic, NO_LEAGUE } from '@throwdown/access';
import { setSuspended } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { refuse } from '@throwdown/kernel';
import { currentPlayers, leagueOrganizers } from '@throwdown/leagues';
import { command } from '@throwdown/runtime';
import { logAct, readReason } from '../acts';
import { HideLeague } from '../leagues/league-commands';
import { withAccount } from './with-account';

export const SuspendAccount = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  async (platform, input: Schema.AccountSuspendInput, caller) => {
    const { accountId } = input;
    const reason = readReason(input.reason);
    if (!reason.ok) return reason;
    const done = await withAccount(platform, accountId, caller, async (unit, account) => {
      if (account.isAdministrator)
        return refuse('IS_ADMINISTRATOR', 'Remove them as an administrator first.', 'accountId');
      if (account.suspendedAt) return null;
      await setSuspended(unit, accountId, new Date(unit.now));
      await logAct(unit, caller, 'ACCOUNT_SUSPENDED', { accountId, note: reason.value });
      const leagues = await unit.query<{ leagueId: string }>(sql`
      select league_id from ${currentPlayers} p where account_id = ${accountId}
      union select league_id from ${leagueOrganizers} o where account_id = ${accountId}`);
      for (const { leagueId } of leagues) unit.signal(accessTopic(leagueId));
      return null;
    });
    if (!done.ok || !input.hideLeagues) return done;

    // Each league is a commit of its own. Sending this again hides any that were left, and a deleted one refuses.
    const theirs = await platform.db.query<{ leagueId: string }>(sql`
    select league_id from ${leagueOrganizers} o
    where league_id in (select league_id from ${leagueOrganizers} own where account_id = ${accountId})
    group by league_id having count(*) = 1`);
    for (const { leagueId } of theirs)
      await platform.command(
        HideLeague,
        { leagueId, reason: reason.value },
        { ...caller, idempotency: undefined },
      );
    return done;
  },
);

export const UnsuspendAccount = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  (platform, { accountId }: Schema.AccountInput, caller) =>
    withAccount(platform, accountId, caller, async (unit, { suspendedAt }) => {
      if (!suspendedAt) return null;
      await setSuspended(unit, accountId, null);
      await logAct(unit, caller, 'ACCOUNT_UNSUSPENDED', { accountId });
      return null;
    }),
);

export const AddFounder = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  (platform, { accountId }: Schema.AccountInput, caller) =>
    withAccount(platform, accountId, caller, async (unit, { isFounder }) => {
      if (isFounder) return null;
      await unit.query(sql`insert into founders values (${accountId})`);
      await logAct(unit, caller, 'FOUNDER_ADDED', { accountId });
      return null;
    }),
);

export const RemoveFounder = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  (platform, { accountId }: Schema.AccountInput, caller) =>
    withAccount(platform, accountId, caller, async (unit, { isFounder }) => {
      if (!isFounder) return null;
      await unit.query(sql`delete from founders where account_id = ${accountId}`);
      await logAct(unit, caller, 'FOUNDER_REMOVED', { accountId });
      return null;
    }),
);
