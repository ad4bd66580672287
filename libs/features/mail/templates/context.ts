import { openTurn, seeMatch, type SeenMatch } from '@throwdown/matches';
import { formatTime, type Loader, type Message, type Notice } from '@throwdown/notifications';
import { currentRound } from '@throwdown/referee';
import type { Recipient } from '../recipients/recipients';
import type { TokenIssuer } from '../recipients/tokens';
import type { Block, Content } from './layout';

/** What writing the mail of one notice takes. */
export interface MailContext<Detail = unknown> {
  readonly loader: Loader;
  readonly recipient: Recipient;
  readonly tokens: TokenIssuer;
  readonly notice: Notice<Detail>;
  /** What the notice says on other channels. */
  readonly message: Message;
}

/** A match as one recipient's mail speaks of it. */
export interface MatchView extends SeenMatch {
  readonly url: string;
  /** A time, in the recipient's zone. */
  time(at: number): string;
}

export const KEEP_PRIVATE: Block = {
  note: 'Do not forward this mail: whoever has it can throw in your name.',
};

export async function viewMatch({ loader, recipient, notice }: MailContext): Promise<MatchView | null> {
  const seen = await seeMatch(loader, notice.matchId, recipient.playerId);
  if (!seen) return null;
  const zone = recipient.preferences.timeZone ?? seen.league.timeZone;
  return { ...seen, url: loader.link(seen.path), time: (at) => formatTime(at, zone) };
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

/** The way to the board. Someone with no account has a seat there only through a link of their own. */
export function boardButton(
  { loader, recipient, tokens }: MailContext,
  view: MatchView,
  label: string,
): Block[] {
  const { match, matchId, seatId, url } = view;
  if (recipient.accountId !== null || !match.seats.has(seatId)) return [{ button: label, url }];
  const { round = currentRound(match), wait = 'THROW' } = openTurn(match) ?? {};
  const token = tokens.forReply(recipient, { matchId, round, wait });
  return [{ button: label, url: loader.link(`/throw/${token}`) }, KEEP_PRIVATE];
}
