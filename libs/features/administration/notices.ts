import { administratorIds } from '@throwdown/accounts';
import type { Unit } from '@throwdown/event-log';
import { HOUR } from '@throwdown/kernel';
import { Leagues } from '@throwdown/leagues';
import type { NewNotice, NoticeKind } from '@throwdown/notifications';
import { type Act, Acts } from './acts';
import { OpenReportCount } from './reports/reports';

const DONE: Partial<Record<Act['kind'], string>> = {
  LEAGUE_HIDDEN: 'has hidden',
  LEAGUE_UNHIDDEN: 'no longer hides',
  LEAGUE_ARCHIVED: 'has archived',
  LEAGUE_REOPENED: 'has reopened',
  LEAGUE_DELETED: 'has deleted',
  LEAGUE_RESTORED: 'has restored',
  LEAGUE_VISITED: 'has opened',
  NAME_RESET: 'has replaced a player’s name in',
};

export const administratorActed: NoticeKind<{ actId: string }> = {
  name: 'ADMINISTRATOR_ACTED',
  topic: 'DESK',
  evenIfClosed: true,
  async write({ loader }, { leagueId, detail }) {
    const [league, act] = await Promise.all([
      leagueId && loader.load(Leagues, leagueId),
      loader.load(Acts, detail.actId),
    ]);
    if (!league || !act) return null;
    return {
      title: `An administrator ${DONE[act.kind]} ${league.name}`,
      body: act.note === null ? 'You need do nothing.' : `Their reason: ${act.note}`,
      path: league.purgeAt ? '/account' : `/leagues/${league.slug}/organize/settings`,
    };
  },
};

export function actNotice({ leagueId }: Unit, actId: string): NewNotice {
  return {
    kind: administratorActed.name,
    key: `act ${actId}`,
    leagueId,
    detail: { actId },
    to: { organizers: true },
  };
}

export const reportReceived: NoticeKind = {
  name: 'REPORT_RECEIVED',
  topic: 'DESK',
  async write({ loader: { platform } }) {
    const open = await platform.query(OpenReportCount, null);
    return {
      title: open === 1 ? 'A report is waiting' : `${open} reports are waiting`,
      body: 'Someone has reported a league or a name to the site’s administrators.',
      path: '/admin',
      action: 'Read the reports',
      outdated: open === 0,
    };
  },
};

/** One spam league draws many reports, and administrators need hear of them only once an hour. */
export async function reportNotice(unit: Unit): Promise<NewNotice> {
  return {
    kind: reportReceived.name,
    key: `reports ${Math.floor(unit.now / HOUR)}`,
    thread: 'reports',
    leagueId: null,
    detail: {},
    channels: ['MAIL', 'PUSH'],
    to: { accountIds: await administratorIds(unit) },
  };
}
