import { formatOf } from '../formats/formats';
import { openingDraw } from '../stage/decisions/draft-decisions';
import { eventOf } from '../stage/events';
import { after } from '../stage/progress';
import { isSeated, type Stage } from '../stage/stage';
import { rulingOn } from '../tables/dead-heats';
import { groupsOf } from '../tables/groups';
import { qualifiersFor } from '../tables/qualification';
import type { StageResults } from '../tables/results';
import { championsOf, finishersOf, type StageTable, tableOf } from '../tables/tables';
import type { Goal, RaceField, Supposed } from './field';
import { evenly, type Luck } from './luck';
import { byLuck } from './matches';
import { playOut } from './play-out';

type Prize = readonly [playerId: string, goal: Goal, share: number];

/** One way for a race to end. */
export interface Finish {
  readonly stage: Stage;
  readonly prizes: readonly Prize[];
}

export function finishOf(field: RaceField, supposed: Supposed, luck: Luck): Finish {
  const { playoff, promoted, relegated } = field;
  const play = byLuck(luck, supposed);
  const own = playOut(field.own, play);
  const { stage } = own;
  if (!playoff && promoted + relegated === 0) {
    const winnerIds = winnersOf(own);
    return { stage, prizes: [...shared(winnerIds, 'first'), ...shared(winnerIds, 'title')] };
  }

  const table = tableOf(own);
  const winnerIds = championsOf([table], stage.id);
  const order = finishersOf(table).map(({ playerId }) => playerId);
  const prizes = [
    ...shared(winnerIds, 'first'),
    ...across(table, order.slice(0, promoted), 'promotion'),
    ...across(table, order.slice(order.length - relegated), 'relegation'),
  ];
  if (!playoff) return { stage, prizes: [...prizes, ...shared(winnerIds, 'title')] };

  const tables = [table, ...field.rivals.map((rival) => tableOf(playOut(rival, play)))];
  const bySeed = new Set(qualifiersFor(playoff.stage, tables));
  const drawn = tables.map((each) => byLot(each, bySeed, luck));
  const throughIds = qualifiersFor(playoff.stage, drawn) ?? [];
  const start = playoff.stage.status === 'DRAFT' ? filled(playoff.stage, throughIds) : playoff;
  const championIds = start.stage.entrants.size < 2 ? [] : winnersOf(playOut(start, play));
  return {
    stage,
    prizes: [...prizes, ...across(table, throughIds, 'playoff'), ...shared(championIds, 'title')],
  };
}

/** A bracket needs no table for this. */
export function winnersOf(results: StageResults): string[] {
  const { stage } = results;
  return formatOf(stage).champions?.(stage) ?? championsOf([tableOf(results)], stage.id);
}

function shared(playerIds: readonly string[], goal: Goal): Prize[] {
  return playerIds.map((playerId) => [playerId, goal, 1 / playerIds.length]);
}

type Rows = StageTable['rows'];

/** The rows in groups that only an organizer could put in order. */
function levelGroups({ stage, rows }: StageTable): Rows[] {
  const seated = rows.filter(({ card }) => isSeated(card.entrant));
  return groupsOf(seated, (a, b) => a.rank - b.rank).flatMap((group) =>
    rulingOn(
      stage,
      group.map(({ card }) => card.playerId),
    )
      ? group.map((row) => [row])
      : [group],
  );
}

/** Players in a dead heat across a line share the places beyond it. */
function across(table: StageTable, beyondIds: readonly string[], goal: Goal): Prize[] {
  if (beyondIds.length === 0) return [];
  return levelGroups(table).flatMap((group) => {
    const share = group.filter(({ card }) => beyondIds.includes(card.playerId)).length / group.length;
    return share === 0 ? [] : group.map(({ card }): Prize => [card.playerId, goal, share]);
  });
}

/** Draws lots in a dead heat across the playoff's line, in place of the organizer. */
function byLot(table: StageTable, throughIds: ReadonlySet<string>, luck: Luck): StageTable {
  const rows = levelGroups(table).flatMap((group) => {
    const through = group.filter(({ card }) => throughIds.has(card.playerId)).length;
    if (through === 0 || through === group.length) return group;
    const left = [...group];
    return group.flatMap(() => left.splice(luck.pick(evenly(left.length)), 1));
  });
  return { ...table, rows };
}

function filled(draft: Stage, playerIds: readonly string[]): StageResults {
  const entries = playerIds.map((playerId) =>
    eventOf(draft, 'EntrantAdded', { playerId, byAccountId: null }),
  );
  const stage = after(draft, [eventOf(draft, 'StageCleared', {}), ...entries], 0);
  return { stage: after(stage, openingDraw(stage), 0), games: new Map() };
}
