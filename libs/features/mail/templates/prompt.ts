import { headlineOf, type Turn } from '@throwdown/matches';
import { type Match, opponentOf, seatViewOf } from '@throwdown/referee';
import { canChallenge } from '../play/moves';
import { KEEP_PRIVATE, type MailContext, type MatchView } from './context';
import type { Block } from './layout';

/** The part of a mail that asks a player to take their turn. */
export interface Prompt {
  readonly headline: string;
  readonly blocks: readonly Block[];
  readonly button: Block;
  /** Absent on a site that reads no replies. */
  readonly replyToken: string | undefined;
}

const HOW_TO_MEET =
  'Agree a time with your opponent on the match page. Play begins when you are both ready there.';

export function choiceName(choice: string): string {
  return choice === '_' ? 'Space' : choice.charAt(0) + choice.slice(1).toLowerCase();
}

function howToReply(match: Match, seatId: string, { wait }: Turn): string {
  if (wait === 'ANSWER')
    return `Reply with what you were spelling. It must start with ${match.challenge?.text}.`;
  if (wait === 'READY') return 'When you and your opponent are both there, reply with the word ready.';
  if (wait === 'VERDICT') return 'Reply with the word accept, or with referee to call one. Silence accepts.';
  if (wait === 'LAST_CALL') return 'Reply with the word challenge, or with concede. Silence concedes.';
  const names = match.game.choices.map((choice) => choiceName(choice).toLowerCase());
  const choices =
    names.length > 5
      ? 'one letter, or the word space'
      : `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
  const challenge = canChallenge(match, seatId)
    ? ' To challenge instead, reply with the word challenge.'
    : '';
  return `Reply with ${choices}, alone on the first line.${challenge}`;
}

function textsOf(match: Match, seatId: string): Block[] {
  const opponent = opponentOf(match, seatId);
  const [own, other] = opponent ? [seatId, opponent].map((id) => seatViewOf(match, id).text) : [];
  return own && other
    ? [
        {
          rows: [
            ['Your text', own],
            ['Their text', other],
          ],
        },
      ]
    : [];
}

/** Play may be live once both have come, so whoever can sign in is sent to the board itself. */
function promptToMeet({ match, url, time }: MatchView, turn: Turn): Prompt {
  const button = { button: 'Go to the match', url };
  const paragraph = `${HOW_TO_MEET} The deadline is ${time(match.deadline ?? 0)}.`;
  return { headline: headlineOf(turn), blocks: [{ paragraph }, button], button, replyToken: undefined };
}

export function promptFor({ loader, recipient, tokens }: MailContext, view: MatchView, turn: Turn): Prompt {
  const { match, matchId, seatId } = view;
  if (turn.wait === 'READY' && recipient.accountId !== null) return promptToMeet(view, turn);
  const token = tokens.forReply(recipient, { ...turn, matchId });
  const replies = loader.platform.settings.IMAP_URL !== undefined;
  const button = {
    button:
      turn.wait === 'THROW'
        ? 'Choose your throw'
        : turn.wait === 'READY'
          ? 'Go to the match'
          : 'Make your move',
    url: loader.link(`/throw/${token}`),
  };
  const when =
    match.deadline === null ? 'There is no deadline.' : `The deadline is ${view.time(match.deadline)}.`;
  const meet = turn.wait === 'READY' ? `${HOW_TO_MEET} ` : '';
  const how = replies ? ` ${howToReply(match, seatId, turn)}` : '';
  return {
    headline: headlineOf(turn),
    blocks: [...textsOf(match, seatId), { paragraph: meet + when + how }, button, KEEP_PRIVATE],
    button,
    replyToken: replies ? token : undefined,
  };
}
