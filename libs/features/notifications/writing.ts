import { Suspended } from '@throwdown/accounts';
import { Leagues } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';
import type { Loader } from './loader';
import { type ChannelName, type Message, type Notice, type NoticeKind, noticeKinds } from './notice';
import type { Person } from './people/people';
import { wants } from './people/preferences';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Such as "Tuesday 5 January, 18:00 (Europe/Berlin)". The zone's name is used, since abbreviations clash. */
export function formatTime(at: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', {
      timeZone,
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  formats.set(timeZone, format);
  const { weekday, day, month, hour, minute } = Object.fromEntries(
    format.formatToParts(at).map(({ type, value }) => [type, value]),
  );
  return `${weekday} ${day} ${month}, ${hour}:${minute} (${timeZone.replaceAll('_', ' ')})`;
}

export async function zoneOf(loader: Loader, person: Person, { leagueId }: Notice): Promise<string> {
  const own = person.preferences.timeZone;
  return own ?? (leagueId === null ? null : await loader.load(Leagues, leagueId))?.timeZone ?? 'UTC';
}

const kindsOfSite = new WeakMap<Platform, ReadonlyMap<string, NoticeKind>>();

export function kindOf(platform: Platform, name: string): NoticeKind {
  const kinds =
    kindsOfSite.get(platform) ?? new Map(noticeKinds.listeners(platform).map((kind) => [kind.name, kind]));
  kindsOfSite.set(platform, kinds);
  const kind = kinds.get(name);
  if (!kind) throw new Error(`No feature lists the notice kind ${name}.`);
  return kind;
}

/** What a notice says to a person now. Null if it says nothing, or they do not take it by this channel. */
export async function write(
  loader: Loader,
  channel: ChannelName,
  person: Person,
  notice: Notice,
): Promise<Message | null> {
  const kind = kindOf(loader.platform, notice.kind);
  const { preferences } = person;
  if (kind.topic !== null && ![kind.topic].flat().some((topic) => wants(preferences, channel, topic)))
    return null;
  if (channel !== 'PAGE' && person.accountId !== null && (await loader.load(Suspended, person.accountId)))
    return null;
  if (notice.leagueId !== null && !kind.evenIfClosed) {
    const league = await loader.load(Leagues, notice.leagueId);
    if (league?.purgeAt || (league?.archivedAt && channel !== 'PAGE')) return null;
  }
  const zone = await zoneOf(loader, person, notice);
  return kind.write(
    {
      loader,
      person,
      channel,
      now: loader.platform.clock.now(),
      wants: (topic) => wants(preferences, channel, topic),
      time: (at) => formatTime(at, zone),
    },
    notice,
  );
}
