import { NO_LEAGUE } from '@throwdown/access';
import { newId } from '@throwdown/event-log';
import { type Context, implement } from '@throwdown/graphql';
import { ok } from '@throwdown/kernel';
import { Presences } from '@throwdown/notifications';
import { command } from '@throwdown/runtime';
import { Matches } from '../matches';
import { viewerSeatId } from '../seating';
import { ofMatch } from '../stream';

/** @public Exported for `handlersIn`. */
export const StartLooking = command(
  'PLAYER',
  ofMatch,
  async (platform, { id, matchId }: { id: string; matchId: string }, { leagueId, playerId }) => {
    await Presences.of(platform).begin({ id, leagueId, matchId, playerId });
    return ok({});
  },
);

/**
 * The id never leaves the process, so it is proof enough, even after signing out.
 * @public Exported for `handlersIn`.
 */
export const StopLooking = command('ANYONE', NO_LEAGUE, async (platform, { id }: { id: string }) => {
  await Presences.of(platform).end(id);
  return ok({});
});

async function startLooking(context: Context, id: string, matchId: string): Promise<boolean> {
  // A dashboard's token, which only reads, must not silence its owner's phone.
  if (!(await context.caller()).scopes.includes('PLAY')) return false;
  const match = await context.load(Matches, matchId);
  if (!match || (await viewerSeatId(context, match)) === null) return false;
  return (await context.command(StartLooking, { id, matchId })).ok;
}

export const presenceResolvers = implement('presence.graphql', import.meta.url, {
  Subscription: {
    matchPresence(_, { matchId }, context) {
      const id = newId();
      let started = Promise.resolve(false);
      const source = context.live([], () => (started = startLooking(context, id, matchId)));
      const end = source.return?.bind(source);
      source.return = async () => {
        await end?.();
        // If this fails, as when the site is stopping, the presence lapses by itself.
        await started
          .then(async (counts) => counts && context.command(StopLooking, { id }))
          .catch(() => undefined);
        return { done: true, value: undefined };
      };
      return source;
    },
  },
});
