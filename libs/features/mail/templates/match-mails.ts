import { endingOf, isOpen, owedTurn, type Progress } from '@throwdown/matches';
import { takes } from '../recipients/preferences';
import { boardButton, type MailContext, matchMail, viewMatch } from './context';
import type { Block, Content } from './layout';
import { promptFor } from './prompt';
import { roundResult } from './result';

export async function progressMail(context: MailContext<Progress>): Promise<Content | null> {
  const { loader, recipient, notice } = context;
  const { closed, turn, ended } = notice.detail;
  const view = await viewMatch(context);
  if (!view) return null;
  const { match, title } = view;
  const results = takes(recipient, 'RESULTS');

  const round = results && closed !== null ? match.rounds.get(closed - 1) : undefined;
  const end = results && ended ? await endingOf(loader, view) : null;
  const owes = takes(recipient, 'MOVES') && turn && isOpen(match, turn) && owedTurn(match, view.seatId);
  const prompt = owes ? promptFor(context, view, turn) : null;
  const news = prompt ?? end;
  if (!news && !round) return null;

  const blocks: Block[] = [...(prompt?.blocks ?? [])];
  if (end?.explanation) blocks.push({ paragraph: end.explanation });
  if (round && news) blocks.push({ heading: `The result of round ${round.number}` });
  if (round) blocks.push(...(await roundResult(loader, view, round)));
  if (!prompt) blocks.push(...boardButton(context, view, 'See the match'));
  const headline = news?.headline ?? `The result of round ${closed}`;
  const subject = `${title}: ${headline}${prompt && round ? `, and the result of round ${closed}` : ''}`;
  return { ...matchMail(view, headline, blocks, prompt?.replyToken), subject };
}

/** For a notice that calls them to a turn that is already open. It can be answered as the turn's first mail can. */
export async function turnMail(context: MailContext): Promise<Content | null> {
  const view = await viewMatch(context);
  const turn = view && owedTurn(view.match, view.seatId);
  if (!view || !turn) return null;
  const { blocks, replyToken } = promptFor(context, view, turn);
  return matchMail(view, context.message.title.replace(`${view.title}: `, ''), blocks, replyToken);
}
