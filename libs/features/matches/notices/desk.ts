// What a league's matches put on its organizers' desk.
import type { Chore } from '@throwdown/consumers';
import { DAY, HOUR } from '@throwdown/kernel';
import { type Loader, type NoticeKind, notify } from '@throwdown/notifications';
import { isOver, type Match, waitOf } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import { stalledBetween } from '../lists/lists';
import { MatchTitles } from '../titles';
import { seeMatch, type SeenMatch } from './view';

const STALLED_MS = 2 * DAY;
/** A match that has been stalled for longer than this is no news, as after an upgrade. */
const NEWS_FOR_MS = DAY;

async function nameOf(loader: Loader, { match, matchId, title }: SeenMatch): Promise<string> {
  if (match.seats.size !== 2 || (await loader.load(MatchTitles, matchId))) return title;
  return (await Promise.all(match.terms.playerIds.map((id) => loader.nameOf(id)))).join(' against ');
}

function onDesk(name: string, headline: string, text: string, waits: (match: Match) => boolean): NoticeKind {
  return {
    name,
    topic: 'DESK',
    async write({ loader }, { matchId }) {
      const seen = await seeMatch(loader, matchId, null);
      if (!seen || seen.match.terms.origin?.kind === 'PRACTICE') return null;
      return {
        title: `${await nameOf(loader, seen)}: ${headline}`,
        body: text,
        path: `/leagues/${seen.league.slug}/organize`,
        action: 'Open the desk',
        outdated: !waits(seen.match),
      };
    },
  };
}

export const refereeCalled = onDesk(
  'REFEREE_CALLED',
  'A sentence needs a ruling',
  'If no organizer rules by the deadline, the proposed verdict holds.',
  (match) => waitOf(match)?.kind === 'REFEREE',
);

export const appealed = onDesk(
  'APPEAL',
  'A ruling was appealed',
  'It stands unless an organizer overturns it.',
  (match) => match.appeal?.status === 'OPEN',
);

export const stalled = onDesk(
  'MATCH_STALLED',
  'The match has stalled',
  'It has no deadline, and nothing happened in it for two days.',
  (match) => !isOver(match),
);

/** Nothing happens when a match stalls, so there is no event to answer. */
export function stalledChore(platform: Platform): Chore {
  return {
    name: 'tell of stalled matches',
    everyMs: HOUR,
    async run() {
      const until = platform.clock.now() - STALLED_MS;
      const matches = await stalledBetween(platform.db, until - NEWS_FOR_MS, until);
      await notify(
        platform,
        platform.db,
        matches.map(({ matchId, leagueId, activeAt }) => ({
          kind: stalled.name,
          key: `${matchId} stalled ${activeAt.getTime()}`,
          detail: {},
          leagueId,
          matchId,
          thread: `desk ${matchId}`,
          to: { organizers: true },
        })),
      );
    },
  };
}
