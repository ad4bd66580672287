import { daysBetween, finishersOf, type SetUp, shiftCalendar, type StageTable } from '@throwdown/competition';
import type { StreamKind } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import type { SeasonEvent } from './season-events';

export const MAX_STAGES = 50;

export interface Season {
  readonly createdAt: number;
  readonly closedAt: number | null;
  readonly decidingStageId: string | null;
  readonly hidden: boolean;
}

export const seasons: StreamKind<Season | null, SeasonEvent> = {
  type: 'season',
  initial: null,
  evolve(season, event, at) {
    switch (event.type) {
      case 'SeasonCreated':
        return { createdAt: at, closedAt: null, decidingStageId: null, hidden: false };
      case 'SeasonClosed':
        return season && { ...season, closedAt: at, decidingStageId: event.data.decidingStageId };
      case 'SeasonHidden':
      case 'SeasonUnhidden':
        return season && { ...season, hidden: event.type === 'SeasonHidden' };
      case 'SeasonDeleted':
        return null;
    }
  },
};

export const NO_SUCH_SEASON = refuse('NOT_FOUND', 'There is no such season.', 'seasonId');
export const SEASON_CLOSED = refuse('SEASON_CLOSED', 'The season is closed.');

export interface Succession {
  readonly startDate: string | null;
  /** Top first. */
  readonly divisionIds: readonly string[];
  readonly exchange: number;
}

/** A stage of the next season, under the id of the one it is copied from. */
export interface StageCopy {
  readonly fromId: string;
  readonly setUp: SetUp;
  readonly playerIds: readonly string[];
}

/** The next season's stages, seeded by how these finished. */
export function nextSeason(
  tables: readonly StageTable[],
  { startDate, divisionIds, exchange }: Succession,
): Result<StageCopy[]> {
  const fields = new Map(
    tables.map((table) => [table.stage.id, finishersOf(table).map(({ playerId }) => playerId)]),
  );
  const divisions = divisionIds.map((id) => tables.find(({ stage }) => stage.id === id)?.stage);
  if (
    new Set(divisionIds).size < divisionIds.length ||
    divisions.some((stage) => !stage || stage.setUp.qualification)
  ) {
    return refuse(
      'INVALID_DIVISIONS',
      'Divisions are different stages of this season, filled by hand.',
      'divisionIds',
    );
  }
  if (divisions.some((stage) => stage?.status !== 'FINISHED')) {
    return refuse(
      'STAGE_NOT_FINISHED',
      'Promotion and relegation wait until every division has finished.',
      'divisionIds',
    );
  }
  const exchanged = promote(
    divisionIds.map((id) => fields.get(id) ?? []),
    exchange,
  );
  if (!exchanged.ok) return exchanged;
  divisionIds.forEach((id, tier) => fields.set(id, exchanged.value[tier] ?? []));

  const [firstDay] = tables.flatMap(({ stage }) => stage.setUp.calendar?.startDate ?? []).sort();
  if (firstDay && !startDate)
    return refuse(
      'START_DATE_NEEDED',
      'This season has a calendar, so say when the next starts.',
      'startDate',
    );
  const days = firstDay && startDate ? daysBetween(firstDay, startDate) : 0;
  return ok(
    tables.map(({ stage: { id, setUp } }) => ({
      fromId: id,
      setUp: { ...setUp, calendar: setUp.calendar && shiftCalendar(setUp.calendar, days) },
      playerIds: setUp.qualification ? [] : (fields.get(id) ?? []),
    })),
  );
}

/** Those who come down are seeded first, and those who come up last. */
function promote(tables: readonly (readonly string[])[], exchange: number): Result<string[][]> {
  const up = (tier: number): number => (tier > 0 ? exchange : 0);
  const down = (tier: number): number => (tier < tables.length - 1 ? exchange : 0);
  if (exchange < 0 || tables.some(({ length }, tier) => up(tier) + down(tier) > length)) {
    return refuse('OUT_OF_RANGE', `These divisions cannot exchange ${exchange} players.`, 'exchange');
  }
  return ok(
    tables.map((table, tier) => {
      const above = tables[tier - 1] ?? [];
      return [
        ...above.slice(above.length - exchange),
        ...table.slice(up(tier), table.length - down(tier)),
        ...(tables[tier + 1] ?? []).slice(0, exchange),
      ];
    }),
  );
}
