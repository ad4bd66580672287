import { administers } from '@throwdown/access';
import { PRACTICE_LEAGUE_ID } from '@throwdown/bots';
import type { Unit, Written } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, refuse, type Result } from '@throwdown/kernel';
import {
  changeLifecycle,
  findLeague,
  isForMembers,
  type League,
  organizersOf,
  startVisit,
} from '@throwdown/leagues';
import { notify } from '@throwdown/notifications';
import {
  type Actor,
  command,
  evenIfArchived,
  inLeague,
  NO_SUCH_LEAGUE,
  type Platform,
} from '@throwdown/runtime';
import { type Act, logAct, readReason } from '../acts';
import { actNotice } from '../notices';

const RESTORABLE_MS = 30 * DAY;
const PRACTICE = refuse(
  'PRACTICE_LEAGUE',
  'The site keeps Practice for everyone, so it stays as it is.',
  'leagueId',
);

/** Logs what an administrator did to the unit's league, and tells its organizers. */
export async function noteAct(
  platform: Platform,
  unit: Unit,
  caller: Actor,
  kind: Act['kind'],
  note?: string,
): Promise<void> {
  const actId = await logAct(unit, caller, kind, { leagueId: unit.leagueId, note });
  await notify(platform, unit, [actNotice(unit, actId)]);
}

function withLeague(
  { log }: Platform,
  caller: Actor,
  work: (unit: Unit, league: League) => Promise<Result<unknown> | void>,
): Promise<Written<{ leagueId: string }>> {
  return log.append(caller.leagueId, caller, async (unit) => {
    const league = await findLeague(unit, unit.leagueId);
    if (!league) return NO_SUCH_LEAGUE;
    if (league.id === PRACTICE_LEAGUE_ID) return PRACTICE;
    const done = await work(unit, league);
    return done?.ok === false ? done : ok({ leagueId: league.id });
  });
}

const by = ({ accountId }: Actor): { byAccountId: string | null } => ({ byAccountId: accountId });

export const ArchiveLeague = command(
  'ORGANIZER_OR_ADMINISTRATOR',
  evenIfArchived(inLeague),
  (platform, _: Schema.LeagueInput, caller) =>
    withLeague(platform, caller, async (unit, league) => {
      if (league.archivedAt) return;
      await changeLifecycle(
        unit,
        league,
        { archivedAt: new Date(unit.now) },
        { type: 'LeagueArchived', data: by(caller) },
      );
      if (!caller.isOrganizer) await noteAct(platform, unit, caller, 'LEAGUE_ARCHIVED');
    }),
);

export const ReopenLeague = command(
  'ORGANIZER_OR_ADMINISTRATOR',
  evenIfArchived(inLeague),
  (platform, _: Schema.LeagueInput, caller) =>
    withLeague(platform, caller, async (unit, league) => {
      if (!league.archivedAt) return;
      await changeLifecycle(unit, league, { archivedAt: null }, { type: 'LeagueReopened', data: by(caller) });
      if (!caller.isOrganizer) await noteAct(platform, unit, caller, 'LEAGUE_REOPENED');
    }),
);

export const DeleteLeague = command(
  'ORGANIZER_OR_ADMINISTRATOR',
  evenIfArchived(inLeague),
  (platform, input: Schema.LeagueDeleteInput, caller) =>
    withLeague(platform, caller, async (unit, league) => {
      if (input.slug.trim().toLowerCase() !== league.slug)
        return refuse('WRONG_SLUG', `To delete this league, type ${league.slug}.`, 'slug');
      const deletedBySite = !caller.isOrganizer;
      const reason = deletedBySite ? readReason(input.reason) : ok(undefined);
      if (!reason.ok) return reason;
      const purgeAt = new Date(unit.now + RESTORABLE_MS);
      await changeLifecycle(
        unit,
        league,
        { purgeAt, deletedBySite },
        { type: 'LeagueDeleted', data: { purgeAt: purgeAt.toISOString(), ...by(caller) } },
      );
      if (deletedBySite) await noteAct(platform, unit, caller, 'LEAGUE_DELETED', reason.value);
      return ok({});
    }),
);

/** A deleted league gives nobody a role, so who organized it is looked up here. */
export const RestoreLeague = command(
  'SIGNED_IN',
  { ...inLeague, despite: 'DELETED' },
  (platform, _: Schema.LeagueInput, caller) =>
    withLeague(platform, caller, async (unit, league) => {
      const organized = (await organizersOf(unit, [league.id])).some(({ id }) => id === caller.accountId);
      if (!organized && !administers(caller)) return NO_SUCH_LEAGUE;
      if (!league.purgeAt) return ok({});
      if (league.purgeAt.getTime() <= unit.now) return NO_SUCH_LEAGUE;
      if (league.deletedBySite && !administers(caller))
        return refuse(
          'FORBIDDEN',
          'An administrator deleted this league, so only an administrator can restore it.',
        );
      await changeLifecycle(
        unit,
        league,
        { purgeAt: null, deletedBySite: false },
        { type: 'LeagueRestored', data: by(caller) },
      );
      if (league.deletedBySite || !organized) await noteAct(platform, unit, caller, 'LEAGUE_RESTORED');
      return ok({});
    }),
);

export const HideLeague = command(
  'ADMINISTRATOR',
  evenIfArchived(inLeague),
  async (platform, input: Schema.LeagueReasonInput, caller) => {
    const reason = readReason(input.reason);
    if (!reason.ok) return reason;
    return withLeague(platform, caller, async (unit, league) => {
      if (league.hidden) return;
      await changeLifecycle(unit, league, { hidden: true }, { type: 'LeagueHidden', data: by(caller) });
      await noteAct(platform, unit, caller, 'LEAGUE_HIDDEN', reason.value);
    });
  },
);

export const UnhideLeague = command(
  'ADMINISTRATOR',
  evenIfArchived(inLeague),
  (platform, _: Schema.LeagueInput, caller) =>
    withLeague(platform, caller, async (unit, league) => {
      if (!league.hidden) return;
      await changeLifecycle(unit, league, { hidden: false }, { type: 'LeagueUnhidden', data: by(caller) });
      await noteAct(platform, unit, caller, 'LEAGUE_UNHIDDEN');
    }),
);

export const VisitLeague = command(
  'ADMINISTRATOR',
  evenIfArchived(inLeague),
  async (platform, input: Schema.LeagueReasonInput, caller) => {
    const reason = readReason(input.reason);
    if (!reason.ok) return reason;
    return withLeague(platform, caller, async (unit, league) => {
      if (!isForMembers(league)) return;
      await startVisit(unit, caller.accountId, reason.value);
      await noteAct(platform, unit, caller, 'LEAGUE_VISITED', reason.value);
    });
  },
);
