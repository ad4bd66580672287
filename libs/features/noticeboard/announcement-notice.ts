import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { currentPlayers, leagueOrganizers, Leagues } from '@throwdown/leagues';
import type { NewNotice, NoticeKind } from '@throwdown/notifications';
import { Announcements } from './announcements';
import { announcementMarkdown } from './markdown';
import { announcementPath } from './paths';

export const announced: NoticeKind<{ announcementId: string }> = {
  name: 'ANNOUNCEMENT',
  topic: 'ANNOUNCEMENTS',
  async write({ loader }, { detail }) {
    const announcement = await loader.load(Announcements, detail.announcementId);
    const league = announcement && (await loader.load(Leagues, announcement.leagueId));
    if (!league) return null;
    return {
      title: announcement.title,
      body:
        (await announcementMarkdown.excerpt(announcement.text)) || `From the organizers of ${league.name}.`,
      path: announcementPath(league.slug, announcement.id),
      action: 'Read it',
      onlyIfAccepted: true,
    };
  },
};

/** For every member but its author. An organizer who also plays is told once. */
export async function announcementNotice(
  unit: Unit,
  announcementId: string,
  authorId: string | null,
): Promise<NewNotice> {
  const { leagueId } = unit;
  const members = await unit.query<{ playerId: string | null; accountId: string }>(sql`
    select p.id as player_id, o.account_id
    from (
      select id, account_id from ${currentPlayers} p
      where league_id = ${leagueId} and asked_id = id and (account_id is not null or email is not null)) p
    full join (select account_id from ${leagueOrganizers} o where league_id = ${leagueId}) o using (account_id)
    where account_id is distinct from ${authorId}`);
  return {
    kind: announced.name,
    key: `announcement ${announcementId}`,
    leagueId,
    detail: { announcementId },
    to: {
      playerIds: members.flatMap(({ playerId }) => playerId ?? []),
      accountIds: members.flatMap(({ playerId, accountId }) => (playerId ? [] : accountId)),
    },
  };
}
