import { isOpen, owedTurn } from '@throwdown/matches';
import { promptFor } from './prompt';
import { type MailContext, matchMail, type MatchView, viewMatch } from './context';
import type { Block, Content } from './layout';
import type { Details } from '../outbox/notices';

type Answer = Details['ANSWER'];

const WHICH_MATCH: Content = {
  subject: 'Nothing was thrown: which match?',
  kicker: 'Your reply',
  title: 'Nothing was thrown',
  blocks: [
    {
      paragraph:
        'You replied to a mail about several things. Use the link under each match in it, or reply to the mail about that match alone.',
    },
  ],
};

/** A receipt never names the choice: a mail provider keeps what is sent, where an organizer might read it. */
function wording(answer: Answer, view: MatchView): readonly [string, string] {
  switch (answer.verdict) {
    case 'SEALED':
      return [
        `Your throw for round ${answer.round} is sealed`,
        'Nobody sees it until the round closes. Its commitment lets you check afterwards that it was not altered.',
      ];
    case 'MOVED':
      return ['Your move is made', 'The match page shows where it has led.'];
    case 'LATE':
      return [
        `Your reply was too late for round ${answer.round}`,
        `It arrived on ${view.time(answer.arrivedAt)}, but the match had moved on before it could count. It has changed nothing.`,
      ];
    case 'SUPERSEDED':
      return [
        'A later throw stands',
        'You threw again after this reply had arrived, and the last throw counts.',
      ];
    case 'TOO_LARGE':
      return [
        'Your reply was too large',
        'A mail over 10 MB is not read, so nothing was thrown. Send it again without attachments.',
      ];
    case 'REFUSED':
      return ['Your reply was refused', `${answer.reason} Nothing was changed.`];
    default:
      return [
        'Your reply was unclear',
        'It did not say just one thing that could be played, so nothing was thrown.',
      ];
  }
}

export async function answerMail(context: MailContext<Answer>): Promise<Content | null> {
  const { detail } = context.notice;
  if (detail.verdict === 'WHICH_MATCH') return WHICH_MATCH;
  const view = await viewMatch(context);
  if (!view) return null;
  const { match, seatId } = view;
  const [title, explanation] = wording(detail, view);
  const blocks: Block[] = [{ paragraph: explanation }];
  if (detail.verdict === 'SEALED') blocks.push({ note: `Commitment: ${detail.commitment}` });

  // After a good reply the next turn has a mail of its own.
  const done = detail.verdict === 'SEALED' || detail.verdict === 'MOVED';
  const sameRound = { round: detail.round ?? 0, wait: 'THROW' } as const;
  const canChange = match.sealed.has(seatId) && isOpen(match, sameRound);
  const turn = canChange ? sameRound : done ? null : owedTurn(match, seatId);
  const prompt = turn && promptFor(context, view, turn);
  if (canChange && !done) blocks.push({ paragraph: 'The throw that you had already sealed stands.' });
  if (prompt)
    blocks.push({ heading: canChange ? 'To change your throw' : prompt.headline }, ...prompt.blocks);
  else blocks.push({ button: 'See the match', url: view.url });
  return matchMail(view, title, blocks, prompt?.replyToken);
}
