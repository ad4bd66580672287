import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { daysBetween, shiftCalendar } from '../calendar/rounds';
import type { SetUp } from '../stage/set-up';
import { fitTo } from '../stage/set-up-rules';
import type { Stage } from '../stage/stage';
import type { DeadHeat } from '../tables/dead-heats';
import { finishersOf, type StageTable } from '../tables/tables';
import { type Division, exchange, homeOf, otherDivisionsOf, sizeOf } from './divisions';

export interface Succession {
  readonly startDate: string | null;
  /** Top first. */
  readonly divisionIds: readonly string[];
  readonly exchange: number;
  /** Those who are still in the league. */
  readonly memberIds: ReadonlySet<string>;
}

/** A stage of the next season, under the id of the one it is copied from. */
export interface StageCopy {
  readonly fromId: string;
  readonly setUp: SetUp;
  readonly playerIds: readonly string[];
}

export interface NextSeason {
  readonly copies: readonly StageCopy[];
  /** Until these are settled, the copies are only what seeding would give. */
  readonly deadHeats: readonly DeadHeat[];
}

/** The next season's stages, seeded by how these finished. */
export function nextSeason(tables: readonly StageTable[], succession: Succession): Result<NextSeason> {
  const { startDate, divisionIds, memberIds } = succession;
  const stages = tables.map(({ stage }) => stage);
  const tiers = divisionIds.flatMap((id) => stages.find((stage) => stage.id === id) ?? []);
  const refusal = checkDivisions(tiers, succession);
  if (refusal) return refusal;

  const [firstDay] = stages.flatMap((stage) => calendarOf(stage, 0)?.startDate ?? []).sort();
  if (firstDay && !startDate)
    return refuse(
      'START_DATE_NEEDED',
      'This season has a calendar, so say when the next starts.',
      'startDate',
    );
  const days = firstDay && startDate ? daysBetween(firstDay, startDate) : 0;

  const all = tables.map((table): Division => {
    const { stage } = table;
    const rivals = (id: string): Stage[] => {
      if (tiers.includes(stage)) return tiers;
      return stage.entrants.get(id)?.late ? [stage, ...otherDivisionsOf(id, stage, stages)] : [stage];
    };
    const stays = (id: string): boolean => memberIds.has(id) && homeOf(id, rivals(id)) === stage;
    return { stage, rows: finishersOf(table).filter(({ playerId }) => stays(playerId)) };
  });
  const { fields, heats } = exchange(
    tiers.flatMap((tier) => all.filter(({ stage }) => stage === tier)),
    succession.exchange,
  );
  const copies = all.map(({ stage, rows }) => ({
    stage,
    playerIds: fields[tiers.indexOf(stage)] ?? rows.map(({ playerId }) => playerId),
  }));
  return ok({ copies: playable(copies, days), deadHeats: heats });
}

function checkDivisions(
  tiers: readonly Stage[],
  { divisionIds, exchange: count }: Succession,
): Refused | null {
  if (new Set(tiers).size < divisionIds.length || tiers.some(({ setUp }) => setUp.qualification)) {
    return refuse(
      'INVALID_DIVISIONS',
      'Divisions are different stages of this season, filled by hand.',
      'divisionIds',
    );
  }
  if (tiers.some(({ status }) => status !== 'FINISHED')) {
    return refuse(
      'STAGE_NOT_FINISHED',
      'Promotion and relegation wait until every division has finished.',
      'divisionIds',
    );
  }
  const neighbours = (tier: number): number => Number(tier > 0) + Number(tier < tiers.length - 1);
  return count < 0 || tiers.some((stage, tier) => count * neighbours(tier) > sizeOf(stage))
    ? refuse('OUT_OF_RANGE', `These divisions cannot exchange ${count} players.`, 'exchange')
    : null;
}

/** As it was set up, before any postponement, and some days later. */
function calendarOf({ setUp: { calendar }, postponedDays }: Stage, days: number): SetUp['calendar'] {
  return calendar && shiftCalendar(calendar, days - postponedDays);
}

/** Leaves out a stage that has run out of players, and cuts a playoff down to those there are. A draft stays a draft. */
function playable(
  fields: readonly { stage: Stage; playerIds: readonly string[] }[],
  days: number,
): StageCopy[] {
  const reach = new Map<string, readonly string[]>();
  return fields.flatMap(({ stage, playerIds }) => {
    const from = stage.setUp.qualification;
    const stageIds = from?.stageIds.filter((id) => reach.has(id)) ?? [];
    const field = from
      ? [...new Set(stageIds.flatMap((id) => reach.get(id) ?? []))].slice(0, from.count)
      : playerIds;
    if (from ? stageIds.length === 0 : field.length < 2 && stage.status !== 'DRAFT') return [];
    reach.set(stage.id, field);
    const qualification = from && { stageIds, count: field.length < 2 ? from.count : field.length };
    const setUp = { ...stage.setUp, qualification, calendar: calendarOf(stage, days) };
    return { fromId: stage.id, setUp: fitTo(setUp, field.length), playerIds: from ? [] : playerIds };
  });
}
