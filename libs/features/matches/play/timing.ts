import type { Timing } from '@throwdown/calendar';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { findLeague } from '@throwdown/leagues';
import { NO_SUCH_LEAGUE } from '@throwdown/runtime';

/** The values are checked when the match starts. */
export function readTiming(
  input: Schema.TimingInput | null | undefined,
  leagueZone: string,
): Result<Timing | null> {
  if (!input) return ok(null);
  const { dailyAt, timeZone, secondsPerThrow } = input;
  if (dailyAt != null && secondsPerThrow == null) {
    return ok({ kind: 'DAILY', time: dailyAt, timeZone: timeZone ?? leagueZone });
  }
  if (dailyAt == null && secondsPerThrow != null) return ok({ kind: 'PER_THROW', seconds: secondsPerThrow });
  return refuse('INVALID_TIMING', 'Give either dailyAt or secondsPerThrow.', 'timing');
}

/** The same, where the time zone is that of the unit's league unless it is given. */
export async function readTimingIn(
  unit: Unit,
  input: Schema.TimingInput | null | undefined,
): Promise<Result<Timing | null>> {
  const league = await findLeague(unit, unit.leagueId);
  return league ? readTiming(input, league.timeZone) : NO_SUCH_LEAGUE;
}

/** A timing as the API gives it, and takes it. */
export function timingFields(timing: Timing | null): Required<Schema.TimingInput> | null {
  if (!timing) return null;
  return timing.kind === 'DAILY'
    ? { dailyAt: timing.time, timeZone: timing.timeZone, secondsPerThrow: null }
    : { dailyAt: null, timeZone: null, secondsPerThrow: timing.seconds };
}
