import { LEAGUE_IN_KEY } from '@throwdown/access';
import type { Predictability } from '@throwdown/classic-strategies';
import { Matches } from '@throwdown/matches';
import { isOver, type Match } from '@throwdown/referee';
import { lookup } from '@throwdown/runtime';
import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';
import { classicRounds } from './classic-rounds';
import { Thinker } from './thinker';

const MAX_BACKLOG = 200;

/** Anyone may ask for a report, so reports have a thread of their own and never make a bot miss a deadline. */
const analyst = new Thinker();
const reports = new LRUCache<string, Predictability>({ max: 5000 });

interface SeatRef {
  readonly leagueId: string;
  readonly matchId: string;
  readonly playerId: string;
}

/** Not until the match is over: before that it would be a hint. */
export const hasReport = (match: Match): boolean => match.terms.game === 'CLASSIC_RPS' && isOver(match);

export const Predictabilities = lookup(LEAGUE_IN_KEY, async (platform, seats: readonly SeatRef[]) => {
  const matches = await platform.query(
    Matches,
    seats.map(({ matchId }) => matchId),
  );
  return Promise.all(
    seats.map(async ({ matchId, playerId }, index) => {
      const match = matches[index];
      if (!match || !hasReport(match.state)) return null;
      const key = `${matchId} ${match.version} ${playerId}`;
      const known = reports.get(key);
      if (known) return known;
      if (analyst.backlog >= MAX_BACKLOG) {
        throw new GraphQLError('Too many reports are being worked out. Try again shortly.', {
          extensions: { code: 'THROTTLED' },
        });
      }
      const report = await analyst.ask('predictability', classicRounds(match.state, playerId));
      reports.set(key, report);
      return report;
    }),
  );
});
