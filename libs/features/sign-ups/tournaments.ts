import { answering, SYSTEM } from '@throwdown/access';
import { FORMATS, type StageEvent, stages } from '@throwdown/competition';
import { type AlarmKind, type Reactor, setAlarm } from '@throwdown/consumers';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, unwrap } from '@throwdown/kernel';
import { command, inLeague, type Platform } from '@throwdown/runtime';
import {
  addSeason,
  CloseSeason,
  createStage,
  type SeasonEvent,
  Seasons,
  SeasonStages,
} from '@throwdown/seasons';
import { setTerms } from './sign-up-commands';

/** Until it is closed, a correction can still have a match played again. */
const CLOSES_AFTER_MS = DAY;

export const CreateTournament = command(
  'ORGANIZER',
  inLeague,
  ({ log }, { leagueId, signUp, ...stage }: Schema.TournamentCreateInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const season = await addSeason(unit, stage.name, { tournament: true });
      if (!season.ok) return season;
      const { seasonId } = season.value;
      const mayGoOn = FORMATS[stage.format].options.includes('waitForRound');
      const waitForRound = stage.waitForRound ?? (mayGoOn ? false : null);
      const created = await createStage(unit, { ...stage, seasonId, waitForRound });
      return created.ok ? setTerms(unit, seasonId, signUp ?? {}, caller.accountId) : created;
    }),
);

export const closingAlarm: AlarmKind<Platform> = {
  name: 'tournament closing',
  async ring(platform, { key: seasonId }) {
    const [views = []] = await platform.query(SeasonStages, [seasonId]);
    // It is refused if it was closed by hand, or is in doubt or being played again. What ends that sets a new alarm.
    await platform.command(
      CloseSeason,
      { seasonId, decidingStageId: views.at(-1)?.id, keepChoice: true },
      SYSTEM,
    );
  },
};

/** @public Exported for `handlersIn`. */
export const PlanClosing = command(
  'SITE',
  inLeague,
  ({ log }, input: { leagueId: string; seasonId: string }, caller) =>
    log.append(input.leagueId, caller, async (unit) => {
      await setAlarm(unit, closingAlarm.name, input.seasonId, unit.now + CLOSES_AFTER_MS);
      return ok({});
    }),
);

export const finishedTournaments: Reactor<Platform, StageEvent | SeasonEvent> = {
  name: 'finished-tournaments',
  // A correction that awaits a ruling holds up the closing, and the ruling need not finish the stage anew.
  handles: ['StageFinished', 'FixtureKept', 'FixtureReset', 'SeasonReopened'],
  async react(platform, events, leagueId) {
    for (const event of events) {
      const [stage] =
        event.type === 'SeasonReopened' ? [] : await platform.log.load(stages, [event.streamId]);
      const [season] = await platform.query(Seasons, [stage?.state?.seasonId ?? event.streamId]);
      if (season?.tournament && season.closedAt === null)
        unwrap(
          await platform.command(PlanClosing, { leagueId, seasonId: season.id }, answering(event, SYSTEM)),
        );
    }
  },
};
