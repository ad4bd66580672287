// What each of a player's notices about a match says. None reads a sealed throw.
import { MINUTE } from '@throwdown/kernel';
import type { Message, Notice, NoticeKind, Writing } from '@throwdown/notifications';
import { opponentOf } from '@throwdown/referee';
import { isOpen, LIVE_MS, owedTurn, type Turn } from './turns';
import { seeMatch, type SeenMatch } from './view';
import { endingOf, headlineOf, reminderOf } from './wording';

/** A match has moved on: a round closed, the next wait began, or it ended. One notice tells all of that. */
export interface Progress {
  readonly closed: number | null;
  readonly turn: Turn | null;
  readonly ended: boolean;
}

type Said = Pick<Message, 'kind' | 'action' | 'outdated'> & {
  readonly headline: string;
  readonly text: string | null;
};

/** A kind whose title is the match's and a headline, and which leads to the board. */
function aboutMatch<Detail>(
  name: string,
  topic: NoticeKind['topic'],
  say: (seen: SeenMatch, detail: Detail, writing: Writing) => Said | null | Promise<Said | null>,
): NoticeKind<Detail> {
  return {
    name,
    topic,
    async write(writing, { matchId, detail }: Notice<Detail>) {
      const seen = await seeMatch(writing.loader, matchId, writing.person.playerId);
      const said = seen && (await say(seen, detail, writing));
      if (!seen || !said) return null;
      const { headline, text, ...rest } = said;
      return {
        ...rest,
        title: `${seen.title}: ${headline}`,
        body: text ?? `In ${seen.league.name}.`,
        path: seen.path,
      };
    },
  };
}

function deadlineOf({ match: { deadline } }: SeenMatch, { time, now, channel }: Writing): string {
  if (deadline === null) return 'There is no deadline.';
  // A mail may be read much later.
  if (channel === 'MAIL' || deadline <= now || deadline > now + LIVE_MS)
    return `The deadline is ${time(deadline)}.`;
  const minutes = Math.ceil((deadline - now) / MINUTE);
  return `The clock is running: you have under ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`;
}

function prompt(seen: SeenMatch, turn: Turn, writing: Writing): Said {
  const owed = isOpen(seen.match, turn) && owedTurn(seen.match, seen.seatId) !== null;
  return {
    kind: turn.wait === 'ANSWER' ? 'CHALLENGE' : 'YOUR_MOVE',
    headline: headlineOf(turn),
    text: owed ? deadlineOf(seen, writing) : null,
    action: 'Make your move',
    outdated: !owed,
  };
}

export const progress = aboutMatch<Progress>(
  'PROGRESS',
  ['MOVES', 'RESULTS'],
  async (seen, { closed, turn, ended }, writing) => {
    const { match, seatId } = seen;
    const { wants, loader, channel } = writing;
    if (match.voided) return null;
    const result = { kind: 'RESULT', action: 'See the match' };
    if (ended) {
      const { headline, explanation } = await endingOf(loader, seen);
      return wants('RESULTS') ? { ...result, headline, text: explanation } : null;
    }
    const out = closed !== null && match.eliminations.get(seatId)?.round === closed;
    const asked = turn && !out && wants('MOVES') ? prompt(seen, turn, writing) : null;
    // Only a mail has room for a round's tally, so only there is it news to someone who has thrown since.
    if (asked && (!asked.outdated || channel !== 'MAIL')) return asked;
    if (closed === null || !wants('RESULTS')) return null;
    return {
      ...result,
      headline: out ? `You are out in round ${closed}` : `The result of round ${closed}`,
      text: null,
    };
  },
);

/** The turn that a deadline is for, if it still stands and they have not taken it. */
function pending({ match, seatId }: SeenMatch, deadline: number, now: number): Turn | null {
  return match.deadline === deadline && deadline > now ? owedTurn(match, seatId) : null;
}

export const reminder = aboutMatch<{ deadline: number }>(
  'REMINDER',
  'REMINDERS',
  (seen, { deadline }, writing) => {
    const turn = pending(seen, deadline, writing.now);
    return turn
      ? { headline: reminderOf(turn), text: deadlineOf(seen, writing), action: 'Make your move' }
      : { headline: 'A deadline was near', text: null, outdated: true };
  },
);

export const newDeadline = aboutMatch<{ deadline: number }>(
  'NEW_DEADLINE',
  'MOVES',
  (seen, { deadline }, writing) => {
    const turn = pending(seen, deadline, writing.now);
    return {
      headline: turn ? `Round ${turn.round} has a new deadline` : 'The deadline was moved',
      text: turn && deadlineOf(seen, writing),
      action: 'Make your move',
      outdated: !turn,
    };
  },
);

export const opponentWaiting = aboutMatch<object>('OPPONENT_WAITING', 'MOVES', (seen, _, { now, time }) => {
  const { match, seatId, opponent } = seen;
  const until = match.ready?.get(opponentOf(match, seatId) ?? '') ?? 0;
  if (until <= now) return { headline: `${opponent} came to play`, text: null, outdated: true };
  return {
    headline: `${opponent} is waiting for you`,
    text: `They are ready until ${time(until)}. Play begins as soon as you are ready too.`,
    action: 'Go to the match',
  };
});

export const clockStarted = aboutMatch<object>('CLOCK_STARTED', 'MOVES', ({ match, seatId }) => {
  const { timing } = match.terms;
  const owed = isOpen(match, { round: 1, wait: 'THROW' }) && owedTurn(match, seatId) !== null;
  return {
    headline: 'The clock has started',
    text:
      owed && timing?.kind === 'PER_THROW' ? `Throw now: you have ${timing.seconds} seconds a throw.` : null,
    action: 'Go to the board',
    outdated: !owed,
  };
});

export const backToWaiting = aboutMatch<{ missedIds: readonly string[] }>(
  'BACK_TO_WAITING',
  'MOVES',
  (seen, { missedIds }, writing) => {
    const who = missedIds.length > 1 ? 'You both' : missedIds.includes(seen.seatId) ? 'You' : seen.opponent;
    const outdated = seen.match.ready === null || seen.match.outcome !== null || seen.match.voided;
    return {
      headline: `${who} missed the first throw`,
      text: outdated
        ? null
        : `Nobody has lost. Play begins when you are both ready again. ${deadlineOf(seen, writing)}`,
      action: 'Go to the match',
      outdated,
    };
  },
);

export const resultChanged = aboutMatch<{ appealDismissed: boolean }>(
  'RESULT_CHANGED',
  'RESULTS',
  async (seen, { appealDismissed }, { loader }) => {
    const action = 'See the match';
    if (seen.match.voided)
      return { headline: 'The match was voided', text: 'It counts for nothing.', action };
    const text = `${(await endingOf(loader, seen)).headline}.`;
    return {
      headline: appealDismissed ? 'The appeal was dismissed' : 'The result was corrected',
      text,
      action,
    };
  },
);
