import { formatOf } from '../formats/formats';
import { isListed, type Stage } from '../stage/stage';
import type { StageResults } from '../tables/results';
import { championsOf, finishersOf, type StageTable, tableOf } from '../tables/tables';
import { drawnWith, levelGroups, qualifiersByLot } from './drafts';
import { areApart, type Goal, type RaceField, type Supposed } from './field';
import type { Luck } from './luck';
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

  // Once it has begun it keeps its players, whatever becomes of the tables that they came from.
  if (playoff.stage.status !== 'DRAFT') {
    const championIds = winnersOf(playOut(playoff, play));
    return {
      stage,
      prizes: [...prizes, ...through(placedIn(playoff.stage)), ...shared(championIds, 'title')],
    };
  }

  const tables = [table, ...field.rivals.map((rival) => tableOf(playOut(rival, play)))];
  const throughIds = qualifiersByLot(playoff.stage, tables, luck);
  const places = areApart(field)
    ? tables.flatMap((each) => across(each, throughIds, 'playoff'))
    : through(throughIds);
  const championIds =
    throughIds.length < 2 ? [] : winnersOf(playOut(drawnWith(playoff.stage, throughIds), play));
  return { stage, prizes: [...prizes, ...places, ...shared(championIds, 'title')] };
}

/** A substitute has the place of whoever they replaced. Someone who withdraws had got there all the same. */
function placedIn({ entrants }: Stage): string[] {
  return [...entrants.filter((entrant) => isListed(entrant) && entrant.status !== 'REPLACED').keys()];
}

function through(playerIds: readonly string[]): Prize[] {
  return playerIds.map((playerId) => [playerId, 'playoff', 1]);
}

/** A bracket needs no table for this. */
export function winnersOf(results: StageResults): string[] {
  const { stage } = results;
  return formatOf(stage).champions?.(stage) ?? championsOf([tableOf(results)], stage.id);
}

function shared(playerIds: readonly string[], goal: Goal): Prize[] {
  return playerIds.map((playerId) => [playerId, goal, 1 / playerIds.length]);
}

/** Players in a dead heat across a line share the places beyond it. */
function across(table: StageTable, beyondIds: readonly string[], goal: Goal): Prize[] {
  if (beyondIds.length === 0) return [];
  return levelGroups(table).flatMap((group) => {
    const share = group.filter(({ card }) => beyondIds.includes(card.playerId)).length / group.length;
    return share === 0 ? [] : group.map(({ card }): Prize => [card.playerId, goal, share]);
  });
}
