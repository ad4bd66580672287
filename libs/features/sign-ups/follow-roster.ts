import { answering, SYSTEM } from '@throwdown/access';
import type { Reactor } from '@throwdown/consumers';
import { ok, unwrap } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import { command, inLeague, type Platform } from '@throwdown/runtime';
import { LeagueSeasons } from '@throwdown/seasons';
import type { SignUpAction } from './sign-up';
import { decideSignUp } from './sign-up-commands';
import { SeasonSignUps } from './sign-ups';

/** @public Exported for `handlersIn`. */
export const AmendSignUp = command(
  'SITE',
  inLeague,
  (
    { log },
    { leagueId, seasonId, action }: { leagueId: string; seasonId: string; action: SignUpAction },
    caller,
  ) =>
    log.append(leagueId, caller, async (unit) => {
      // A draw that has been made meanwhile refuses, and stands.
      await decideSignUp(unit, seasonId, action, null);
      return ok({});
    }),
);

/** Someone who is removed or erased frees their place, and a duplicate's goes to the player who stays. */
export const signUpRoster: Reactor<Platform, LeagueEvent> = {
  name: 'sign-up-roster',
  handles: ['PlayersMerged', 'PlayerErased', 'PlayerRemoved'],
  async react(platform, events, leagueId) {
    const [seasons = []] = await platform.query(LeagueSeasons, [leagueId]);
    const signUps = await platform.query(
      SeasonSignUps,
      seasons.flatMap(({ id, closedAt }) => (closedAt === null ? id : [])),
    );
    for (const seasonId of signUps.flatMap((signUp) => (signUp && !signUp.ended ? signUp.seasonId : []))) {
      for (const event of events) {
        const { type, data } = event;
        if (!('playerId' in data)) continue;
        const action: SignUpAction =
          type === 'PlayersMerged'
            ? { type: 'Merge', playerId: data.duplicateId, intoId: data.playerId }
            : { type: 'Leave', playerId: data.playerId };
        unwrap(await platform.command(AmendSignUp, { leagueId, seasonId, action }, answering(event, SYSTEM)));
      }
    }
  },
};
