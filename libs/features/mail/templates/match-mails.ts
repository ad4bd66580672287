import { promptFor, KEEP_PRIVATE } from './prompt';
import { type MailContext, matchMail, type MatchView } from './context';
import type { Block, Content } from './layout';
import type { NoticeOf, Turn } from '../outbox/notices';
import { ending, roundResult } from './result';
import { isOpen, owedTurn } from '../play/turns';

// Each gives null if the recipient does not want the mail, or if what it would say is no longer so.

export async function progressMail(
  context: MailContext,
  notice: NoticeOf<'PROGRESS'>,
): Promise<Content | null> {
  const { loader, recipient } = context;
  const { closed, turn, ended } = notice.detail;
  const view = await loader.viewMatch(notice.matchId, recipient);
  if (!view || view.match.voided) return null;
  const { match, title } = view;
  const { results, rounds } = recipient.preferences;

  const round = results && closed !== null ? match.rounds.get(closed - 1) : undefined;
  const end = results && ended ? await ending(loader, view) : null;
  const owes = rounds && turn && isOpen(match, turn) && owedTurn(match, view.seatId);
  const prompt = owes ? promptFor(context, view, turn) : null;
  const news = prompt ?? end;
  if (!news && !round) return null;

  const blocks: Block[] = [...(news?.blocks ?? [])];
  if (round && news) blocks.push({ heading: `The result of round ${round.number}` });
  if (round) blocks.push(...(await roundResult(loader, view, round)));
  if (!prompt) blocks.push({ button: 'See the match', url: view.url });
  const headline = news?.headline ?? `The result of round ${closed}`;
  const subject = `${title}: ${headline}${prompt && round ? `, and the result of round ${closed}` : ''}`;
  return { ...matchMail(view, headline, blocks, prompt?.replyToken), subject };
}

interface PendingTurn {
  readonly view: MatchView;
  readonly turn: Turn;
  readonly deadline: number;
}

async function pendingTurnOf(
  { loader, recipient }: MailContext,
  notice: NoticeOf<'REMINDER' | 'NEW_DEADLINE'>,
): Promise<PendingTurn | null> {
  const { deadline } = notice.detail;
  const view = await loader.viewMatch(notice.matchId, recipient);
  const turn = view && owedTurn(view.match, view.seatId);
  const stands = view?.match.deadline === deadline && deadline > loader.platform.clock.now();
  return turn && stands ? { view, turn, deadline } : null;
}

function pendingTurnMail(context: MailContext, { view, turn }: PendingTurn, title: string): Content {
  const { blocks, replyToken } = promptFor(context, view, turn);
  return matchMail(view, title, blocks, replyToken);
}

export async function newDeadlineMail(
  context: MailContext,
  notice: NoticeOf<'NEW_DEADLINE'>,
): Promise<Content | null> {
  const pending = context.recipient.preferences.rounds ? await pendingTurnOf(context, notice) : null;
  return pending && pendingTurnMail(context, pending, `Round ${pending.turn.round} has a new deadline`);
}

/** One person may be several players, one in each league, so each reminder comes with its own recipient. */
export async function reminderMail(
  reminders: readonly (readonly [MailContext, NoticeOf<'REMINDER'>])[],
): Promise<Content | null> {
  const owed: (PendingTurn & { context: MailContext; due: boolean })[] = [];
  for (const [context, notice] of reminders) {
    const pending = context.recipient.preferences.reminders ? await pendingTurnOf(context, notice) : null;
    const due = notice.dueAt.getTime() <= context.loader.platform.clock.now();
    if (pending) owed.push({ ...pending, context, due });
  }
  const [first] = owed.sort((a, b) => a.deadline - b.deadline);
  if (!first || !owed.some(({ due }) => due)) return null;
  if (owed.length === 1) {
    const { round, wait } = first.turn;
    const title =
      wait === 'THROW' ? `Reminder: you have not thrown in round ${round}` : 'Reminder: it is your move';
    return pendingTurnMail(first.context, first, title);
  }

  const blocks = owed.flatMap(({ context, view, turn, deadline }): Block[] => [
    { heading: `${view.title}, round ${turn.round}` },
    { paragraph: `In ${view.league.name}. The deadline is ${view.time(deadline)}.` },
    promptFor(context, view, turn).button,
  ]);
  const { loader, tokens, recipient } = first.context;
  return {
    subject: `Reminder: ${owed.length} matches are waiting for you`,
    kicker: 'Reminder',
    title: `${owed.length} matches are waiting for you`,
    blocks: [
      { paragraph: 'Use the link under each. A reply to this mail would not say which match it is for.' },
      ...blocks,
      KEEP_PRIVATE,
    ],
    // So that a reply is told just that, and is not met with silence.
    replyToken: loader.platform.settings.IMAP_URL ? tokens.forReply(recipient, null) : undefined,
  };
}

export async function mailboxDownMail(
  { loader, recipient }: MailContext,
  notice: NoticeOf<'MAILBOX_DOWN'>,
): Promise<Content | null> {
  const { round, extendedTo } = notice.detail;
  const view = await loader.viewMatch(notice.matchId, recipient);
  if (!view) return null;
  const outcome =
    extendedTo === null
      ? 'The round had been extended twice, so it has closed without any replies that may be waiting.'
      : `The deadline is now ${view.time(extendedTo)}. A round is extended at most twice. To allow more time, extend or pause the match.`;
  return {
    subject: `${view.title}: the mailbox cannot be read`,
    kicker: `${view.league.name} · ${view.title}`,
    title: 'The mailbox cannot be read',
    blocks: [
      {
        paragraph: `At the deadline of round ${round}, someone who plays by mail had not thrown, and replies could not be fetched.`,
      },
      { paragraph: outcome },
      {
        paragraph: 'Please tell whoever runs the site. Meanwhile the link in each player’s mail still works.',
      },
      { button: 'See the match', url: view.url },
    ],
  };
}
