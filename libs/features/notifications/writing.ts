import { Suspended } from '@throwdown/accounts';
import { MINUTE } from '@throwdown/kernel';
import { Leagues, Organizers } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';
import type { Loader } from './loader';
import { type ChannelName, type Message, type Notice, type NoticeKind, noticeKinds } from './notice';
import type { Person } from './people/people';
import { wants } from './people/preferences';

const formats = new Map<string, Intl.DateTimeFormat>();

function partsOf(at: number, timeZone: string): Record<string, string> {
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
  return Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
}

/** Such as "Tuesday 5 January, 18:00 (Europe/Berlin)". The zone's name is used, since abbreviations clash. */
export function formatTime(at: number, timeZone: string): string {
  const dayOf = ({ weekday, day, month }: Record<string, string>): string => `${weekday} ${day} ${month}`;
  const parts = partsOf(at, timeZone);
  const clock = `${parts['hour']}:${parts['minute']}`;
  // Someone who reads "Tuesday, 00:00" may well plan to play on Tuesday.
  const when =
    clock === '00:00'
      ? `midnight at the end of ${dayOf(partsOf(at - MINUTE, timeZone))}`
      : `${dayOf(parts)}, ${clock}`;
  return `${when} (${timeZone.replaceAll('_', ' ')})`;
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

/** A league's desk is told by account, and an account outlasts its place in the league. */
async function hasLeftDesk(loader: Loader, { topic }: NoticeKind, notice: Notice): Promise<boolean> {
  if (topic !== 'DESK' || notice.leagueId === null) return false;
  return !(await loader.load(Organizers, notice.leagueId)).some(({ id }) => id === notice.accountId);
}

/** What a notice says to a person now. Null if it says nothing, or they do not take it by this channel. */
export async function write(
  loader: Loader,
  channel: ChannelName,
  person: Person,
  notice: Notice,
): Promise<Message | null> {
  const kind = kindOf(loader.platform, notice.kind);
  if (await hasLeftDesk(loader, kind, notice)) return null;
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
