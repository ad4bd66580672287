import { accessTopic } from '@throwdown/access';
import { tablesTopic } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { type LeagueEvent, recordInLeague } from './events';
import type { League } from './leagues';

export type Lifecycle = Pick<League, 'hidden' | 'archivedAt' | 'purgeAt' | 'deletedBySite'>;

/** Hides, archives or deletes the unit's league, or undoes that. It holds for the next reader and the next writer. */
export async function changeLifecycle(
  unit: Unit,
  league: League,
  change: Partial<Lifecycle>,
  event: LeagueEvent,
): Promise<void> {
  const { hidden, archivedAt, purgeAt, deletedBySite } = { ...league, ...change };
  await unit.query(sql`
    update leagues set hidden = ${hidden}, archived_at = ${archivedAt}, purge_at = ${purgeAt}, deleted_by_site = ${deletedBySite}
    where id = ${unit.leagueId}`);
  await unit.close(purgeAt ? 'DELETED' : archivedAt && 'ARCHIVED');
  await recordInLeague(unit, [event]);
  unit.signal(accessTopic(unit.leagueId));
  unit.signal(tablesTopic(unit.leagueId));
}
