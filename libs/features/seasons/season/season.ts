import type { StreamKind } from '@throwdown/event-log';
import { refuse } from '@throwdown/kernel';
import type { SeasonEvent } from './season-events';

export const MAX_STAGES = 50;

export interface Season {
  readonly createdAt: number;
  readonly closedAt: number | null;
  /** A season that is reopened keeps its place among the years. */
  readonly firstClosedAt: number | null;
  readonly decidingStageId: string | null;
  readonly hidden: boolean;
  readonly tournament: boolean;
  /** The champion whom an organizer chose from those who were level. */
  readonly chosenId?: string | null;
}

export const seasons: StreamKind<Season | null, SeasonEvent> = {
  type: 'season',
  initial: null,
  evolve(season, event, at) {
    switch (event.type) {
      case 'SeasonCreated':
        return {
          createdAt: at,
          closedAt: null,
          firstClosedAt: null,
          decidingStageId: null,
          hidden: false,
          tournament: event.data.tournament ?? false,
        };
      case 'SeasonClosed':
        return (
          season && {
            ...season,
            closedAt: at,
            firstClosedAt: season.firstClosedAt ?? at,
            decidingStageId: event.data.decidingStageId,
            chosenId: event.data.deadHeat && event.data.championId,
          }
        );
      case 'SeasonReopened':
        return season && { ...season, closedAt: null, decidingStageId: null, chosenId: null };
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

/** An organizer's choice of champion holds for as long as that player is among those who are level. */
export function crowned({ chosenId }: Season, leaderIds: readonly string[]): readonly string[] {
  return chosenId && leaderIds.includes(chosenId) ? [chosenId] : leaderIds;
}
