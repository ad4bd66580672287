import type { Unit } from '@throwdown/event-log';
import { MINUTE } from '@throwdown/kernel';
import { findPlayerOfAccount, Leagues } from '@throwdown/leagues';
import type { NewNotice, NoticeKind } from '@throwdown/notifications';
import { type JoinRequest, JoinRequests } from './requests';

// A room that scans a code asks all at once, and its organizers need hear of that only once.
const BETWEEN_NOTICES_MS = 10 * MINUTE;

export const joinRequested: NoticeKind = {
  name: 'JOIN_REQUESTED',
  topic: 'DESK',
  async write({ loader }, { leagueId }) {
    const league = leagueId && (await loader.load(Leagues, leagueId));
    if (!league) return null;
    const [first, ...others] = await loader.load(JoinRequests, league.id);
    const who = others.length > 0 ? `${others.length + 1} people ask` : `${first?.name ?? 'Someone'} asks`;
    return {
      title: `${who} to join ${league.name}`,
      body: 'Let them in, or turn them down.',
      path: `/leagues/${league.slug}/organize`,
      action: 'Open the desk',
      outdated: !first,
    };
  },
};

export function requestNotice({ leagueId, now }: Unit): NewNotice {
  const thread = `join requests ${leagueId}`;
  const key = `${thread} ${Math.floor(now / BETWEEN_NOTICES_MS)}`;
  return { kind: joinRequested.name, key, thread, leagueId, detail: {}, to: { organizers: true } };
}

export const joinAnswered: NoticeKind<{ approved: boolean }> = {
  name: 'JOIN_ANSWERED',
  topic: 'INVITATIONS',
  async write({ loader }, { leagueId, accountId, detail }) {
    const league = leagueId && (await loader.load(Leagues, leagueId));
    if (!league) return null;
    return detail.approved
      ? {
          title: `You are in ${league.name}`,
          body: 'An organizer has let you in.',
          path: `/leagues/${league.slug}`,
          action: 'Open the league',
          outdated: !(await findPlayerOfAccount(loader.platform.db, league.id, accountId)),
        }
      : {
          title: `You were not let into ${league.name}`,
          body: 'An organizer turned down your request.',
          path: '/',
          forOutsider: true,
        };
  },
};

export function answerNotice({ id, leagueId, accountId }: JoinRequest, approved: boolean): NewNotice {
  return {
    kind: joinAnswered.name,
    key: `join answered ${id}`,
    leagueId,
    detail: { approved },
    urgent: approved,
    to: { accountIds: [accountId] },
  };
}
