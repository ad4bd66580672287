import { rulesOf } from '@throwdown/games';
import type { MatchEvent, MatchTerms } from '@throwdown/kernel';
import Fraction from 'fraction.js';
import { List, Map as PersistentMap } from 'immutable';
import { type Appeal, currentRound, type Intervention, type Match, type MatchState } from './match';
import { beginMeeting, evolveMeeting } from './window/meeting';

export function evolve(match: MatchState, event: MatchEvent, at: number): Match {
  if (event.type === 'MatchStarted') return begin(event.data, at);
  if (!match) throw new Error(`${event.type} came before match ${event.data.matchId} started.`);

  const selfOfficiated =
    match.selfOfficiated || ('author' in event.data && event.data.author?.ownMatch === true);
  const next = {
    ...match,
    board: match.game.evolve(match.board, event),
    meeting: match.meeting && evolveMeeting(match.meeting, event, at, match),
    ...changes(match, event, at),
    selfOfficiated,
  };
  const done = interventionIn(event);
  if (!done) return next;
  const intervention = { until: null, ...done, at, round: currentRound(match) };
  return { ...next, interventions: match.interventions.push(intervention) };
}

export function begin(terms: MatchTerms, at: number): Match {
  const game = rulesOf(terms);
  return {
    terms,
    game,
    mode: terms.mode,
    startedAt: at,
    seats: new Map(terms.playerIds.map((id, index) => [id, index])),
    board: game.begin(terms),
    rounds: List(),
    sealed: PersistentMap(),
    eliminations: PersistentMap(),
    concessions: PersistentMap(),
    ready: terms.windowEndsAt === null ? null : PersistentMap(),
    meeting: beginMeeting(terms),
    challenge: null,
    appeal: null,
    waitingSince: at,
    deadline: null,
    pausedUntil: null,
    outcome: null,
    endedAt: null,
    voided: false,
    interventions: List(),
    selfOfficiated: false,
  };
}

function changes(match: Match, { type, data, secret }: MatchEvent, at: number): Partial<Match> {
  // Whatever is still sealed when a wait ends never counted, and is forgotten.
  const newWait = { sealed: match.sealed.clear(), ready: null, waitingSince: at, deadline: null };
  switch (type) {
    case 'PlayerReadied':
      return { ready: match.ready?.set(data.playerId, Date.parse(data.until)) ?? null };
    case 'ReadinessWithdrawn':
      return { ready: match.ready?.set(data.playerId, at) ?? null };
    case 'WindowOpeningMoved':
      return { ready: match.ready?.clear() ?? null };
    case 'FirstThrowMissed':
      return { ...newWait, ready: PersistentMap() };
    case 'RoundOpened':
    case 'LastCallOpened':
      return newWait;
    case 'ThrowSealed': {
      const thrown = {
        commitment: data.commitment,
        choice: secret?.choice ?? null,
        salt: secret?.salt ?? null,
        sealedAt: at,
        ...(secret?.withoutAccount && { withoutAccount: secret.withoutAccount }),
      };
      return { sealed: match.sealed.set(data.playerId, thrown) };
    }
    case 'ThrowRevealed': {
      const commitment = match.sealed.get(data.playerId)?.commitment ?? null;
      return {
        sealed: match.sealed.set(data.playerId, { commitment, choice: data.choice, salt: data.salt }),
      };
    }
    case 'PlayerEliminated':
      return {
        eliminations: match.eliminations.set(data.playerId, { round: data.round, cause: data.cause }),
      };
    case 'RoundClosed': {
      const { round: number, tally, noThrows, dividend, scorerId } = data;
      const before = match.rounds.last()?.earned ?? new Fraction(0);
      const earned = dividend ? before.add(dividend.eliminated, dividend.survivors) : before;
      const round = {
        number,
        closedAt: at,
        throws: match.sealed,
        tally,
        noThrows,
        dividend,
        earned,
        scorerId,
      };
      return { ...newWait, rounds: match.rounds.push(round) };
    }
    case 'ChallengeRaised':
      // Someone who conceded a level last call only accepted the score, and may still defend their text.
      return {
        ...newWait,
        concessions: match.concessions.clear(),
        challenge: { ...data, answer: null, proposal: null, ruling: null },
      };
    case 'ChallengeAnswered':
      return { ...newWait, challenge: match.challenge && { ...match.challenge, answer: data.answer } };
    case 'VerdictProposed':
      return { ...newWait, challenge: match.challenge && { ...match.challenge, proposal: data } };
    case 'RefereeCalled':
      return newWait;
    case 'ChallengeRuled':
      return { challenge: match.challenge && { ...match.challenge, ruling: data } };
    case 'PlayerConceded':
    case 'PlayerForfeited': {
      const concession = { round: data.round, forfeited: type === 'PlayerForfeited' };
      return {
        sealed: match.sealed.delete(data.playerId),
        concessions: match.concessions.set(data.playerId, concession),
      };
    }
    case 'DeadlineSet':
      // The clock starts afresh, or one outage would go on excusing deadline after deadline.
      return { deadline: Date.parse(data.deadline), ...(data.cause === 'OUTAGE' && { waitingSince: at }) };
    case 'MatchPaused':
      return { pausedUntil: Date.parse(data.until) };
    case 'MatchResumed':
      return { pausedUntil: null };
    case 'ResultRecorded':
      return match.rounds.isEmpty() ? { mode: 'RESULT_ONLY' } : {};
    case 'MatchEnded':
      return { ...newWait, pausedUntil: null, outcome: data.outcome, endedAt: at };
    case 'RulingAppealed':
      return {
        appeal: { playerId: data.playerId, reasonId: data.reasonId, at, status: 'OPEN', decidedBy: null },
      };
    case 'AppealDecided': {
      const status = data.overturned ? 'OVERTURNED' : 'DISMISSED';
      return { appeal: match.appeal && { ...match.appeal, status, decidedBy: data.author } };
    }
    case 'ResultCorrected':
      return { outcome: data.outcome, appeal: overtaken(match.appeal) };
    case 'RecordCorrected':
      return begin(match.terms, match.startedAt);
    case 'MatchVoided':
      return {
        ...newWait,
        pausedUntil: null,
        voided: true,
        appeal: overtaken(match.appeal),
        endedAt: match.endedAt ?? at,
      };
    default:
      return {};
  }
}

function overtaken(appeal: Appeal | null): Appeal | null {
  return appeal?.status === 'OPEN' ? { ...appeal, status: 'MOOT' } : appeal;
}

function interventionIn({
  type,
  data,
}: MatchEvent): (Pick<Intervention, 'kind' | 'author'> & { until?: number }) | null {
  switch (type) {
    case 'TimeCalled':
      return data.author && { kind: 'ROUND_CLOSED', author: data.author };
    case 'DeadlineSet': {
      if (data.cause !== 'EXTENSION' && data.cause !== 'OUTAGE') return null;
      const kind = data.cause === 'OUTAGE' ? 'OUTAGE' : 'EXTENDED';
      return { kind, author: data.author, until: Date.parse(data.deadline) };
    }
    case 'CountdownStarted': {
      const author = { accountId: data.byAccountId, reasonId: null, ownMatch: false };
      return { kind: 'COUNTDOWN', author, until: Date.parse(data.until) };
    }
    case 'MatchPaused':
      return { kind: 'PAUSED', author: data.author, until: Date.parse(data.until) };
    case 'MatchResumed':
      return { kind: 'RESUMED', author: data.author };
    case 'PlayerForfeited':
      return data.author && { kind: 'FORFEITED', author: data.author };
    case 'ResultRecorded':
      return data.byPlayers ? null : { kind: 'RESULT_RECORDED', author: data.author };
    case 'ResultCorrected':
      return { kind: 'RESULT_CORRECTED', author: data.author };
    case 'RecordCorrected':
      return { kind: 'RECORD_CORRECTED', author: data.author };
    case 'RefereeRuled':
      return { kind: 'CHALLENGE_RULED', author: data.author };
    case 'AppealDecided':
      return { kind: 'APPEAL_RULED', author: data.author };
    case 'MatchVoided':
      return { kind: 'VOIDED', author: data.author };
    default:
      return null;
  }
}
