import { NO_LEAGUE } from '@throwdown/access';
import { throttle } from '@throwdown/accounts';
import { tablesTopic } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import {
  findPlayers,
  NO_SUCH_PLAYER,
  ofPlayer,
  recordInLeague,
  renamePlayer,
  withPlayer,
} from '@throwdown/leagues';
import { notify } from '@throwdown/notifications';
import { command, evenIfArchived, inLeague, NO_SUCH_LEAGUE } from '@throwdown/runtime';
import { logAct, readReason } from '../acts';
import { noteAct } from '../leagues/league-commands';
import { reportNotice } from '../notices';

/** In 15 minutes, from one account. */
const MOST_REPORTS = 20;
const NO_SUCH_REPORT = refuse('NOT_FOUND', 'There is no such report.', 'reportId');

export const SendReport = command(
  'SIGNED_IN',
  evenIfArchived(inLeague),
  async (platform, input: Schema.ReportSendInput, caller) => {
    const { leagueId, accountId } = caller;
    const playerId = input.playerId ?? null;
    if (!(await platform.mayRead(leagueId, async () => caller))) return NO_SUCH_LEAGUE;
    const reason = readReason(input.reason);
    if (!reason.ok) return reason;
    const allowed = await throttle(platform, { [`report ${accountId}`]: MOST_REPORTS });
    if (!allowed.ok) return allowed;

    return platform.log.append(leagueId, caller, async (unit) => {
      if (playerId !== null && (await findPlayers(unit, [playerId]))[0]?.leagueId !== leagueId)
        return NO_SUCH_PLAYER;
      await unit.query(sql`
      with replaced as (
        delete from reports where league_id = ${leagueId} and account_id = ${accountId}
          and player_id is not distinct from ${playerId} and settled_at is null)
      insert into reports values (${newId()}, ${leagueId}, ${playerId}, ${accountId}, ${reason.value}, ${new Date(unit.now)})`);
      await notify(platform, unit, [await reportNotice(unit)]);
      return ok({});
    });
  },
);

export const SettleReport = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  ({ log }, { reportId }: Schema.ReportSettleInput, caller) =>
    log.write(caller, async (unit) => {
      const [report] = await unit.query<{
        leagueId: string;
        playerId: string | null;
        settledAt: Date | null;
      }>(sql`select * from reports where id = ${reportId}`);
      if (!report) return NO_SUCH_REPORT;
      if (report.settledAt) return ok({});
      await unit.query(sql`
      update reports set settled_at = ${new Date(unit.now)}
      where league_id = ${report.leagueId} and player_id is not distinct from ${report.playerId} and settled_at is null`);
      await logAct(unit, caller, 'REPORT_SETTLED', { leagueId: report.leagueId });
      return ok({});
    }),
);

export const ResetPlayerName = command(
  'ADMINISTRATOR',
  evenIfArchived(ofPlayer),
  async (platform, input: Schema.PlayerNameResetInput, caller) => {
    const { playerId } = input;
    const reason = readReason(input.reason);
    if (!reason.ok) return reason;
    return withPlayer(platform, playerId, caller, async (unit, player) => {
      await renamePlayer(unit, player, `Player ${playerId.slice(-4).toUpperCase()}`);
      await recordInLeague(unit, [
        { type: 'PlayerUpdated', data: { playerId, byAccountId: caller.accountId } },
      ]);
      await noteAct(platform, unit, caller, 'NAME_RESET', reason.value);
      unit.signal(tablesTopic(unit.leagueId));
      return ok({});
    });
  },
);
