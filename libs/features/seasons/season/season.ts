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
  /** The champion whom an organizer chose from those who were level, when it last closed. It outlasts a reopening. */
  readonly choice?: { readonly playerId: string | null; readonly byAccountId: string | null } | undefined;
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
            choice: event.data.deadHeat && {
              playerId: event.data.championId,
              byAccountId: event.data.deadHeat.byAccountId,
            },
          }
        );
      case 'SeasonReopened':
        return season && { ...season, closedAt: null, decidingStageId: null };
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
export function crowned({ choice }: Season, leaderIds: readonly string[]): readonly string[] {
  const chosenId = choice?.playerId;
  return chosenId && leaderIds.includes(chosenId) ? [chosenId] : leaderIds;
}
