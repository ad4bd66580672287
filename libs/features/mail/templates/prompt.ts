import { type Match, opponentOf, seatViewOf } from '@throwdown/referee';
import type { MatchView, MailContext } from './context';
import type { Block } from './layout';
import type { Turn } from '../outbox/notices';
import { canChallenge } from '../play/turns';

/** The part of a mail that asks a player to take their turn. */
export interface Prompt {
  readonly headline: string;
  readonly blocks: readonly Block[];
  readonly button: Block;
  /** Absent on a site that reads no replies. */
  readonly replyToken: string | undefined;
}

export const KEEP_PRIVATE: Block = {
  note: 'Do not forward this mail: whoever has it can throw in your name.',
};

export function choiceName(choice: string): string {
  return choice === '_' ? 'Space' : choice.charAt(0) + choice.slice(1).toLowerCase();
}

function headlineOf({ round, wait }: Turn): string {
  if (wait === 'THROW') return `Round ${round} is open`;
  if (wait === 'READY') return 'You have a match to play';
  if (wait === 'VERDICT') return 'The verdict on the sentence goes against you';
  return wait === 'ANSWER' ? 'You have been challenged' : 'It is last call';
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
  const paragraph = `Agree a time with your opponent. Play begins when you are both ready on the match page. The deadline is ${time(match.deadline ?? 0)}.`;
  return { headline: headlineOf(turn), blocks: [{ paragraph }, button], button, replyToken: undefined };
}

export function promptFor({ loader, recipient, tokens }: MailContext, view: MatchView, turn: Turn): Prompt {
  const { match, matchId, seatId } = view;
  if (turn.wait === 'READY' && recipient.accountId !== null) return promptToMeet(view, turn);
  const token = tokens.forReply(recipient, { ...turn, matchId });
  const replies = loader.platform.settings.IMAP_URL !== undefined;
  const button = {
    button: turn.wait === 'THROW' ? 'Choose your throw' : 'Make your move',
    url: loader.link(`/throw/${token}`),
  };
  const when =
    match.deadline === null ? 'There is no deadline.' : `The deadline is ${view.time(match.deadline)}.`;
  const how = replies ? ` ${howToReply(match, seatId, turn)}` : '';
  return {
    headline: headlineOf(turn),
    blocks: [...textsOf(match, seatId), { paragraph: when + how }, button, KEEP_PRIVATE],
    button,
    replyToken: replies ? token : undefined,
  };
}
