import { Leagues } from '@throwdown/leagues';
import type { NewNotice, NoticeKind } from '@throwdown/notifications';

/** It quotes nothing: a reported message may be a team's talk, and is for the desk alone. */
export const messageReported: NoticeKind = {
  name: 'MESSAGE_REPORTED',
  topic: 'DESK',
  async write({ loader }, { leagueId }) {
    const league = await loader.load(Leagues, leagueId ?? '');
    if (!league) return null;
    return {
      title: `${league.name}: A message was reported`,
      body: 'You can remove it, or let it stand.',
      path: `/leagues/${league.slug}/organize`,
      action: 'Open the desk',
    };
  },
};

/** However many report a message, the organizers are told once. */
export function reportNotice(leagueId: string, messageId: string): NewNotice {
  return {
    kind: messageReported.name,
    key: `${messageId} reported`,
    thread: `reports ${leagueId}`,
    detail: {},
    leagueId,
    to: { organizers: true },
  };
}
