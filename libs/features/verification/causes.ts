import type { RecordedEvent } from '@throwdown/event-log';
import { DAY, type Lexicon, type MatchEvent, type Outcome } from '@throwdown/kernel';
import { CHALLENGE, CONCEDE, type Match, type MatchAction, NO_THROW, waitOf } from '@throwdown/referee';

export type LoggedEvent = RecordedEvent<MatchEvent>;

const GRAMMAR_VERDICTS = ['accepted', 'rejected', 'no-judge', 'failed'] as const;

/** The commands that could have led to `events[at]`. None, if it can only follow from another event. */
export function causesOf(
  match: Match,
  events: readonly LoggedEvent[],
  at: number,
  lexicon: Lexicon,
): MatchAction[] {
  const { type, data } = events[at] as LoggedEvent;
  switch (type) {
    case 'PlayerReadied':
      return [{ type: 'Ready', playerId: data.playerId }];
    case 'ReadinessWithdrawn':
      return [{ type: 'Unready', playerId: data.playerId }];
    case 'TimeProposed':
      return [{ type: 'ProposeTime', playerId: data.playerId, at: Date.parse(data.at) }];
    case 'TimeAgreed':
      return [{ type: 'AcceptTime', playerId: data.playerId, at: Date.parse(data.at) }];
    case 'TimeDeclined':
      return [{ type: 'DeclineTime', playerId: data.playerId }];
    case 'MoreTimeRequested': {
      const days = (Date.parse(data.until) - (match.deadline ?? 0)) / DAY;
      return [{ type: 'AskForTime', playerId: data.playerId, days }];
    }
    case 'MoreTimeAnswered':
      return [{ type: 'AnswerTimeRequest', grant: data.granted, author: data.author }];
    case 'ThrowSealed': {
      const opened = revealsFrom(events, at).find(({ playerId }) => playerId === data.playerId);
      const { choice, salt } = opened ?? standIn(match);
      return [{ type: 'Throw', playerId: data.playerId, round: data.round, choice, salt: salt ?? '' }];
    }
    case 'PlayerConceded':
      return [{ type: 'Concede', playerId: data.playerId }];
    case 'ChallengeRaised':
      return [{ type: 'Challenge', playerId: data.challengerId, round: data.round, lexicon }];
    case 'ChallengeAnswered':
      return [{ type: 'Answer', playerId: data.playerId, answer: data.answer, lexicon }];
    case 'VerdictProposed':
      // The grammar judge is not asked again. What is checked is all that follows from its verdict.
      return GRAMMAR_VERDICTS.toReversed().map((grammar) => ({ type: 'JudgeGrammar', grammar }));
    case 'ChallengeRuled':
      return [...(waitOf(match)?.playerIds ?? [])].map((playerId) => ({ type: 'AcceptVerdict', playerId }));
    case 'RefereeCalled':
      return data.playerId === null ? [] : [{ type: 'CallReferee', playerId: data.playerId }];
    case 'RefereeRuled':
      return [{ type: 'Rule', ...data }];
    case 'RulingAppealed':
      return [{ type: 'Appeal', ...data }];
    case 'AppealDecided':
      return [{ type: 'DecideAppeal', overturn: data.overturned, author: data.author }];
    case 'TimeCalled':
      if (data.author) return [{ type: 'CallTime', round: data.round, author: data.author }];
      return match.deadline === null ? [] : [{ type: 'Expire', deadline: match.deadline, outage: false }];
    case 'PlayerForfeited':
      return [{ type: 'Forfeit', playerIds: forfeitersFrom(events, at), author: data.author }];
    case 'RoundEntered':
      return [{ type: 'EnterRound', ...data, entries: entriesAfter(match, events, at), lexicon }];
    case 'ResultRecorded': {
      const next = events[at + 1];
      return next?.type === 'MatchEnded'
        ? [
            {
              type: 'RecordResult',
              result: stated(next.data.outcome),
              author: data.author,
              byPlayers: data.byPlayers,
            },
          ]
        : [];
    }
    case 'ResultCorrected':
      return [{ type: 'CorrectResult', result: stated(data.outcome), author: data.author }];
    case 'RecordCorrected': {
      const fixes = data.fixes.map(({ playerId, round, now }) => ({ playerId, round, entry: now }));
      return [{ type: 'CorrectRecord', fixes, lexicon, author: data.author }];
    }
    case 'MatchVoided':
      return [{ type: 'Void', author: data.author }];
    default:
      return [];
  }
}

/** Takes the place of a sealed choice. If it ever counts, the log has lost a reveal, and the check fails. */
export function standIn({ game }: Match): { choice: string; salt: string } {
  return { choice: game.choices[0] ?? '', salt: '' };
}

type Reveal = Extract<LoggedEvent, { type: 'ThrowRevealed' }>['data'];

/** The throws that the command at `events[at]` reveals. */
export function revealsFrom(events: readonly LoggedEvent[], at: number): Reveal[] {
  const reveals: Reveal[] = [];
  for (let index = at + Math.max(1, forfeitersFrom(events, at).length); ; index++) {
    const event = events[index];
    if (event?.type !== 'ThrowRevealed') return reveals;
    reveals.push(event.data);
  }
}

function forfeitersFrom(events: readonly LoggedEvent[], at: number): string[] {
  const playerIds: string[] = [];
  for (let event = events[at]; event?.type === 'PlayerForfeited'; event = events[at + playerIds.length]) {
    playerIds.push(event.data.playerId);
  }
  return playerIds;
}

/** What the scorekeeper must have entered. */
function entriesAfter(
  match: Match,
  events: readonly LoggedEvent[],
  at: number,
): { playerId: string; entry: string }[] {
  const entries = new Map<string, string>();
  for (const { type, data } of events.slice(at + 1)) {
    if (type === 'ThrowRevealed') entries.set(data.playerId, data.choice);
    if (type === 'PlayerConceded') entries.set(data.playerId, CONCEDE);
    if (type === 'PlayerForfeited') entries.set(data.playerId, NO_THROW);
    if (type === 'ChallengeRaised') entries.set(data.challengerId, CHALLENGE);
    if (type === 'ChallengeAnswered') entries.set(data.playerId, data.answer);
    if (type === 'RoundClosed') {
      for (const id of waitOf(match)?.playerIds ?? []) if (!entries.has(id)) entries.set(id, NO_THROW);
    }
    if (type === 'RoundClosed' || type === 'RoundEntered') break;
  }
  return Array.from(entries, ([playerId, entry]) => ({ playerId, entry }));
}

function stated({
  scores,
  ending,
  winnerId,
}: Outcome): Extract<MatchAction, { type: 'RecordResult' }>['result'] {
  return { scores: scores.map(({ playerId, points }) => ({ playerId, points })), ending, winnerId };
}
