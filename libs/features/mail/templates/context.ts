import { type League, Leagues, Players } from '@throwdown/leagues';
import { Matches, MatchTitles, seatIdsIn } from '@throwdown/matches';
import { type Match, opponentOf } from '@throwdown/referee';
import type { Lookup, Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import DataLoader from 'dataloader';
import type { Recipient } from '../recipients/recipients';
import type { TokenIssuer } from '../recipients/tokens';
import type { Content } from './layout';

/** A match as one recipient's mail speaks of it. */
export interface MatchView {
  readonly matchId: string;
  readonly match: Match;
  readonly seatId: string;
  readonly title: string;
  readonly league: League;
  readonly url: string;
  /** A time, in the recipient's zone. */
  time(at: number): string;
}

/** A mail about one match. */
export function matchMail(
  view: MatchView,
  title: string,
  blocks: Content['blocks'],
  replyToken?: string,
): Content {
  const kicker = `${view.league.name} · ${view.title}`;
  return { subject: `${view.title}: ${title}`, kicker, title, blocks, replyToken };
}

/** What writing one mail takes. */
export interface MailContext {
  readonly loader: Loader;
  readonly recipient: Recipient;
  readonly tokens: TokenIssuer;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Such as "Tuesday 5 January, 18:00 (Europe/Berlin)". The zone's name is used, since abbreviations clash. */
function formatTime(at: number, timeZone: string): string {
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

/** Reads what a batch of mails speaks of, each thing once. */
export class Loader {
  private readonly loaders = new Map<unknown, DataLoader<string, unknown>>();

  constructor(readonly platform: Platform) {}

  load<Value>(lookup: Lookup<string, Value>, id: string): Promise<Value> {
    const loader =
      this.loaders.get(lookup) ??
      new DataLoader((ids: readonly string[]) => this.platform.query(lookup, ids));
    this.loaders.set(lookup, loader);
    return loader.load(id) as Promise<Value>;
  }

  link(path: string): string {
    return linkTo(this.platform.settings, path);
  }

  async nameOf(playerId: string): Promise<string> {
    return (await this.load(Players, playerId))?.name ?? 'A player';
  }

  async viewMatch(matchId: string | null, recipient: Recipient): Promise<MatchView | null> {
    const loaded = matchId === null ? null : await this.load(Matches, matchId);
    const league = loaded && (await this.load(Leagues, loaded.leagueId));
    if (!loaded || !league) return null;
    const { id, state: match } = loaded;
    const [seatId = ''] = recipient.playerId
      ? await seatIdsIn(this.platform.db, match, [recipient.playerId])
      : [];
    const opponent = match.seats.has(seatId) ? opponentOf(match, seatId) : undefined;
    const untitled = opponent ? `${match.game.name} against ${await this.nameOf(opponent)}` : match.game.name;
    return {
      matchId: id,
      match,
      seatId,
      league,
      title: (await this.load(MatchTitles, id))?.title ?? untitled,
      url: this.link(`/matches/${id}`),
      time: (at) => formatTime(at, recipient.preferences.timeZone ?? league.timeZone),
    };
  }
}
