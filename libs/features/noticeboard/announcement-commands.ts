import { insertRows, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { notify } from '@throwdown/notifications';
import { command, evenIfArchived, inLeague, type LeagueFinder, readLine } from '@throwdown/runtime';
import { announcementNotice } from './announcement-notice';
import {
  findAnnouncements,
  MAX_ANNOUNCEMENT_LENGTH,
  MAX_ANNOUNCEMENTS,
  MAX_TITLE_LENGTH,
} from './announcements';
import { record } from './events';
import { readMarkdown } from './markdown';

const MAX_SENT_A_DAY = 20;
const MISSING = refuse('NOT_FOUND', 'There is no such announcement.', 'announcementId');

const ofAnnouncement: LeagueFinder<{ readonly announcementId: string }> = {
  missing: MISSING,
  find: async ({ db }, input) => (await findAnnouncements(db, [input.announcementId]))[0]?.leagueId ?? null,
};

function readAnnouncement(typedTitle: string, typedText: string): Result<{ title: string; text: string }> {
  const title = readLine(typedTitle, 'title', MAX_TITLE_LENGTH);
  if (!title.ok) return title;
  const text = readMarkdown(typedText, MAX_ANNOUNCEMENT_LENGTH);
  return text.ok ? ok({ title: title.value, text: text.value }) : text;
}

async function countSending(unit: Unit): Promise<Refused | null> {
  const isOver = sql`d.began_at <= ${new Date(unit.now - DAY)}`;
  const [{ sent = 0 } = {}] = await unit.query<{ sent: number }>(sql`
    insert into announcement_days as d values (${unit.leagueId}, ${new Date(unit.now)}, 1)
    on conflict (league_id) do update set
      began_at = case when ${isOver} then excluded.began_at else d.began_at end,
      sent = case when ${isOver} then 1 else d.sent + 1 end
    returning sent`);
  if (sent <= MAX_SENT_A_DAY) return null;
  const message = `Members can be told of ${MAX_SENT_A_DAY} announcements a day. You can post this one without telling them.`;
  return refuse('LIMIT_REACHED', message, 'notify');
}

export const PostAnnouncement = command(
  'ORGANIZER',
  inLeague,
  (platform, input: Schema.AnnouncementPostInput, caller) =>
    platform.log.append(input.leagueId, caller, async (unit) => {
      const { leagueId, now } = unit;
      const read = readAnnouncement(input.title, input.text ?? '');
      if (!read.ok) return read;
      const [{ count = 0, number = 1 } = {}] = await unit.query<{ count: number; number: number }>(sql`
        select count(*)::int, coalesce(max(number), 0) + 1 as number from announcements where league_id = ${leagueId}`);
      if (count >= MAX_ANNOUNCEMENTS)
        return refuse('LIMIT_REACHED', 'A league can have 2,000 announcements. Delete an old one first.');
      const notified = input.notify ?? true;
      const tooMany = notified && (await countSending(unit));
      if (tooMany) return tooMany;

      const [id, byAccountId] = [newId(), caller.accountId];
      await unit.send(
        insertRows('announcements', [{ id, leagueId, number, ...read.value, postedAt: new Date(now) }]),
      );
      await record(unit, { type: 'AnnouncementPosted', data: { announcementId: id, notified, byAccountId } });
      if (notified) await notify(platform, unit, [await announcementNotice(unit, id, byAccountId)]);
      return ok({ announcementId: id });
    }),
);

export const UpdateAnnouncement = command(
  'ORGANIZER',
  ofAnnouncement,
  ({ log }, { announcementId, ...input }: Schema.AnnouncementUpdateInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const [old] = await findAnnouncements(unit, [announcementId]);
      if (!old) return MISSING;
      const read = readAnnouncement(input.title ?? old.title, input.text ?? old.text);
      if (!read.ok) return read;
      const { title, text } = read.value;
      if (title === old.title && text === old.text) return ok({ announcementId });
      await unit.send(sql`
        update announcements set title = ${title}, text = ${text}, edited_at = ${new Date(unit.now)}
        where id = ${announcementId}`);
      await record(unit, {
        type: 'AnnouncementUpdated',
        data: { announcementId, byAccountId: caller.accountId },
      });
      return ok({ announcementId });
    }),
);

export const DeleteAnnouncement = command(
  'ORGANIZER',
  evenIfArchived(ofAnnouncement),
  ({ log }, { announcementId }: Schema.AnnouncementDeleteInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const deleted = await unit.query(
        sql`delete from announcements where id = ${announcementId} returning 1`,
      );
      if (deleted.length === 0) return MISSING;
      await record(unit, {
        type: 'AnnouncementDeleted',
        data: { announcementId, byAccountId: caller.accountId },
      });
      return ok({ announcementId });
    }),
);
