import { refuse } from '@throwdown/kernel';
import { loadSeasonStages, seasonCommand, type SeasonId, undoDraw } from '@throwdown/seasons';
import { decideSignUp, openingStages } from './sign-up-commands';

export const UndoDraw = seasonCommand(async (unit, { seasonId }: SeasonId, season, caller) => {
  if (season.closedAt !== null) return refuse('SEASON_CLOSED', 'It has been closed, so its draw stands.');
  const undone = await decideSignUp(unit, seasonId, { type: 'UndoDraw' }, caller.accountId);
  if (!undone.ok) return undone;
  for (const stage of openingStages(await loadSeasonStages(unit, seasonId))) {
    const emptied = await undoDraw(unit, stage, caller);
    if (!emptied.ok) return emptied;
  }
  return undone;
});
