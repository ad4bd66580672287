import type { Chore } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { DAY, MINUTE } from '@throwdown/kernel';
import { Leagues } from '@throwdown/leagues';
import { type NewNotice, type NoticeKind, notify } from '@throwdown/notifications';
import { digest, type Platform } from '@throwdown/runtime';
import { type Alert, SeasonAlerts } from './alerts';
import { Seasons } from './season-queries';

/** An alert that still stands after this long is told again. */
const LIFE_MS = 30 * DAY;

type Told = Exclude<Alert['kind'], 'STAGE_NOT_STARTED'>;

const HEADLINES: Record<Told, string> = {
  BRACKET_CONFLICT: 'A correction changed who should have played',
  QUALIFIERS_CHANGED: 'A correction changed who qualified',
  DEAD_HEAT: 'A dead heat needs settling',
  TIME_REQUESTED: 'A player asks for more time',
  PLAYERS_AWAITED: 'Some entrants have no way to play yet',
  FIXTURE_OVERDUE: 'A window has ended with a match still on',
  TOO_FEW_PLAYERS: 'A stage has too few players to go on',
  ENTRANT_ERASED: 'An entrant was erased',
  FORCED_REMATCH: 'A round could not be paired without a rematch',
  READY_TO_CLOSE: 'Every stage has finished',
};

export const seasonAlert: NoticeKind<{ seasonId: string; alert: Told }> = {
  name: 'SEASON_ALERT',
  topic: 'DESK',
  async write({ loader }, { detail }) {
    const season = await loader.load(Seasons, detail.seasonId);
    const league = season && (await loader.load(Leagues, season.leagueId));
    if (!season || !league) return null;
    return {
      title: `${season.name}: ${HEADLINES[detail.alert]}`,
      body: `The desk of ${league.name} says what you can do about it.`,
      path: `/leagues/${league.slug}/organize`,
      action: 'Open the desk',
      outdated: season.closedAt !== null,
    };
  },
};

/** A round's overdue fixtures have one message, and so make one notice. A stage that is only set up is the organizer's own doing. */
function noticesOf(leagueId: string, alerts: readonly Alert[], now: number): NewNotice[] {
  const notices = alerts.flatMap(({ kind, seasonId, stageId, message }): NewNotice[] => {
    if (kind === 'STAGE_NOT_STARTED') return [];
    const thread = `${stageId ?? seasonId} ${kind}`;
    // The number of those who are awaited changes as each one joins.
    const key = kind === 'PLAYERS_AWAITED' ? thread : `${thread} ${digest(message)}`;
    const detail = { seasonId, alert: kind };
    return [
      {
        kind: seasonAlert.name,
        key,
        thread,
        detail,
        leagueId,
        to: { organizers: true },
        expiresAt: now + LIFE_MS,
      },
    ];
  });
  return [...new Map(notices.map((notice) => [notice.key, notice])).values()];
}

/** An alert is a state that a season is found in, and no event marks its start. */
export function alertChore(platform: Platform): Chore {
  const { db, clock } = platform;
  return {
    name: 'tell of season alerts',
    everyMs: 15 * MINUTE,
    async run() {
      for (const { leagueId } of await db.query<{ leagueId: string }>(
        sql`select distinct league_id from seasons`,
      )) {
        const [alerts = []] = await platform.query(SeasonAlerts, [leagueId]);
        await notify(platform, db, noticesOf(leagueId, alerts, clock.now()));
      }
    },
  };
}
