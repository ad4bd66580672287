import { awaitProjected } from '@throwdown/consumers';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { correctRecord, correctResult, matchStream, ofMatch, voidMatch } from '@throwdown/matches';
import { previewRatings, type RatingShift } from '@throwdown/ratings';
import { isOver, scoreWarnings } from '@throwdown/referee';
import { type Actor, command, type Platform } from '@throwdown/runtime';
import { forecast, type Forecast } from '@throwdown/seasons';

const CATCH_UP_MS = 5000;

interface Preview extends Forecast {
  readonly warnings: readonly string[];
  readonly reopens: boolean;
  readonly ratings: readonly RatingShift[];
}

/** Makes the correction, by the code that makes it for good, looks at what it did, and undoes it. */
export const PreviewCorrection = command(
  'ORGANIZER',
  ofMatch,
  async (platform, correction: Schema.CorrectionPreviewInput, caller): Promise<Result<Preview>> => {
    const { leagueId } = caller;
    if (!(await caughtUp(platform, leagueId))) {
      return refuse(
        'TABLES_BEHIND',
        'The tables are still catching up with the latest results. Try again shortly.',
      );
    }

    const trial = await platform.log.trial(leagueId, caller, async (unit) => {
      const { matchId, scores, ending } = correction;
      const before = await unit.load(matchStream, matchId);
      const season = await forecast(unit, matchId, () => correct(unit, caller, correction));
      if (!season.ok) return season;
      const events = unit.events.filter(({ streamId }) => streamId === matchId);
      const after = await unit.load(matchStream, matchId);
      const reopens = Boolean(before && after && isOver(before) && !isOver(after));
      const warnings =
        before && scores
          ? scoreWarnings(
              before,
              scores.map(({ points }) => points),
              ending,
            )
          : [];
      return ok({ events, effects: { ...season.value, warnings, reopens } });
    });
    if (!trial.ok) return trial;
    const ratings = await previewRatings(platform, leagueId, trial.value.events);
    return ratings.ok ? ok({ ...trial.value.effects, ratings: ratings.value }) : ratings;
  },
);

async function caughtUp(platform: Platform, leagueId: string): Promise<boolean> {
  const { log, projections } = platform;
  const [position = 0] = await log.heads([leagueId]);
  return awaitProjected(platform, projections, { epoch: log.epoch, leagueId, position }, CATCH_UP_MS);
}

async function correct(
  unit: Unit,
  caller: Actor,
  correction: Schema.CorrectionPreviewInput,
): Promise<Result<unknown>> {
  const { matchId, scores, ending, winnerId, fixes } = correction;
  if ([scores, fixes, correction.void].filter(Boolean).length !== 1) {
    return refuse('INVALID_CORRECTION', 'Give one of scores, fixes and void.');
  }
  const ruling = { matchId, reason: 'A preview' };
  if (scores) return correctResult(unit, caller, { ...ruling, scores, ending, winnerId });
  return fixes ? correctRecord(unit, caller, { ...ruling, fixes }) : voidMatch(unit, caller, ruling);
}
