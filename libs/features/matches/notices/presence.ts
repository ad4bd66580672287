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

async function countedSeatId(context: Context, matchId: string): Promise<string | null> {
  // A dashboard's token, which only reads, must not silence its owner's phone.
  if (!(await context.caller()).scopes.includes('PLAY')) return null;
  const match = await context.load(Matches, matchId);
  return match && viewerSeatId(context, match);
}

export const presenceResolvers = implement('presence.graphql', import.meta.url, {
  Subscription: {
    async matchPresence(_, { matchId }, context) {
      // What is read before `live` is what it watches for a change of access.
      await context.load(Matches, matchId);
      const id = newId();
      let counts: Promise<boolean> | undefined;

      async function stop(): Promise<void> {
        const stopping = counts;
        counts = Promise.resolve(false);
        // If this fails, as when the site is stopping, the presence lapses by itself.
        await stopping
          ?.then(async (counted) => counted && context.command(StopLooking, { id }))
          .catch(() => undefined);
      }

      async function start(): Promise<boolean> {
        const seated = (await countedSeatId(context, matchId)) !== null;
        return seated && (await context.command(StartLooking, { id, matchId })).ok;
      }

      const source = context.live([], async () => {
        if (!counts) return (counts = start());
        if (!(await counts) || (await countedSeatId(context, matchId)) !== null) return undefined;
        await stop();
        return false;
      });
      const [next, end] = [source.next.bind(source), source.return?.bind(source)];
      source.next = () =>
        next().catch(async (error: unknown) => {
          await stop();
          throw error;
        });
      source.return = async () => {
        await end?.();
        await stop();
        return { done: true, value: undefined };
      };
      return source;
    },
  },
});
