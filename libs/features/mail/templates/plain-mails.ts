// The mails that are made from what notices say on any channel.
import { Leagues } from '@throwdown/leagues';
import { owedTurn } from '@throwdown/matches';
import { boardButton, KEEP_PRIVATE, type MailContext, viewMatch } from './context';
import type { Block, Content } from './layout';
import { promptFor } from './prompt';

const LISTED_AT_MOST = 50;

async function blocksOf(context: MailContext): Promise<Block[]> {
  const { body, path, action = 'Open' } = context.message;
  const view = await viewMatch(context);
  const paragraphs = body.split('\n').map((paragraph) => ({ paragraph }));
  if (view?.path === path) return [...paragraphs, ...boardButton(context, view, action)];
  return [...paragraphs, { button: action, url: context.loader.link(path) }];
}

export async function plainMail(context: MailContext): Promise<Content> {
  const { loader, notice, message } = context;
  const league = notice.leagueId === null ? null : await loader.load(Leagues, notice.leagueId);
  const { title } = message;
  return { subject: title, kicker: league?.name ?? 'Throwdown', title, blocks: await blocksOf(context) };
}

async function reminderBlocks(context: MailContext): Promise<Block[]> {
  const view = await viewMatch(context);
  const turn = view && owedTurn(view.match, view.seatId);
  if (!view || !turn) return [];
  return [
    { heading: `${view.title}, round ${turn.round}` },
    { paragraph: `In ${view.league.name}. ${context.message.body}` },
    promptFor(context, view, turn).button,
  ];
}

/** One person may be several players, one in each league, so each notice comes with its own recipient. */
export async function digestMail(contexts: readonly [MailContext, ...MailContext[]]): Promise<Content> {
  const [{ loader, tokens }] = contexts;
  const blocks: Block[] = [];
  for (const context of contexts.slice(0, LISTED_AT_MOST)) {
    if (context.notice.kind === 'REMINDER') blocks.push(...(await reminderBlocks(context)), KEEP_PRIVATE);
    else blocks.push({ heading: context.message.title }, ...(await blocksOf(context)));
  }
  if (contexts.length > LISTED_AT_MOST)
    blocks.push({ paragraph: `And ${contexts.length - LISTED_AT_MOST} more.` });

  const reminders = contexts.every(({ notice }) => notice.kind === 'REMINDER');
  const title = `${contexts.length} ${reminders ? 'matches are waiting for you' : 'updates for you'}`;
  const player = contexts.find(({ recipient }) => recipient.playerId !== null)?.recipient;
  return {
    subject: reminders ? `Reminder: ${title}` : title,
    kicker: reminders ? 'Reminder' : 'Digest',
    title,
    blocks: [
      { paragraph: 'Use the link under each. A reply to this mail would not say which match it is for.' },
      ...blocks.filter((block) => block !== KEEP_PRIVATE),
      ...(blocks.includes(KEEP_PRIVATE) ? [KEEP_PRIVATE] : []),
    ],
    // So that a reply is told just that, and is not met with silence.
    replyToken: player && loader.platform.settings.IMAP_URL ? tokens.forReply(player, null) : undefined,
  };
}
