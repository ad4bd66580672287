import { callTo } from './prompt';
import type { Scene, Writing } from './context';
import type { Block, Letter } from './layout';
import type { NoticeOf } from '../outbox/notices';
import { isOpen, owedTurn } from '../play/turns';

type Answer = NoticeOf<'ANSWER'>['detail'];

const WHICH_MATCH: Letter = {
  subject: 'Nothing was thrown: which match?',
  kicker: 'Your reply',
  title: 'Nothing was thrown',
  blocks: [
    {
      paragraph:
        'You replied to a reminder about several matches. Use the link under each match in it, or reply to the mail about that match alone.',
    },
  ],
};

/** A receipt never names the choice: a mail provider keeps what is sent, where an organizer might read it. */
function wording(answer: Answer, scene: Scene): readonly [string, string] {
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
        `It arrived on ${scene.time(answer.arrivedAt)}, but the match had moved on before it could count. It has changed nothing.`,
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

export async function answerLetter(
  writing: Writing,
  { detail, matchId }: NoticeOf<'ANSWER'>,
): Promise<Letter | null> {
  if (detail.verdict === 'WHICH_MATCH') return WHICH_MATCH;
  const scene = await writing.desk.scene(matchId, writing.reader);
  if (!scene) return null;
  const { match, seatId } = scene;
  const [title, explanation] = wording(detail, scene);
  const blocks: Block[] = [{ paragraph: explanation }];
  if (detail.verdict === 'SEALED') blocks.push({ note: `Commitment: ${detail.commitment}` });

  // After a good reply the next turn has a mail of its own.
  const done = detail.verdict === 'SEALED' || detail.verdict === 'MOVED';
  const sameRound = { round: detail.round ?? 0, wait: 'THROW' } as const;
  const canChange = match.sealed.has(seatId) && isOpen(match, sameRound);
  const turn = canChange ? sameRound : done ? null : owedTurn(match, seatId);
  const call = turn && callTo(writing, scene, turn);
  if (canChange && !done) blocks.push({ paragraph: 'The throw that you had already sealed stands.' });
  if (call) blocks.push({ heading: canChange ? 'To change your throw' : call.headline }, ...call.blocks);
  else blocks.push({ button: 'See the match', url: scene.url });
  return {
    subject: `${scene.title}: ${title}`,
    kicker: `${scene.league.name} · ${scene.title}`,
    title,
    blocks,
    replyToken: call?.replyToken,
  };
}
