import type { Reactor } from '@throwdown/consumers';
import type { RecordedEvent } from '@throwdown/event-log';
import type { MatchEvent } from '@throwdown/kernel';
import { Matches } from '@throwdown/matches';
import { currentRound, type Match } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import { EXTENSION_MS, LIVE_MS, REMINDER_LEAD_MS } from '../limits';
import { type SeatsNotice, queueForSeats, type Turn } from './notices';
import { isMailed, openTurn, wasBrisk } from '../play/turns';

type Event = RecordedEvent<MatchEvent>;
type Plan = Omit<SeatsNotice, 'leagueId' | 'matchId'>;

/** The events of each decision about each match. */
function byDecision(events: readonly Event[]): Event[][] {
  const decisions = new Map<string, Event[]>();
  for (const event of events) {
    const key = `${event.streamId} ${event.decisionEnd}`;
    decisions.set(key, [...(decisions.get(key) ?? []), event]);
  }
  return [...decisions.values()];
}

function turnAfter(match: Match, { type, data }: Event): Turn | null {
  if (type === 'VerdictProposed') return { round: currentRound(match), wait: 'VERDICT' };
  if (type === 'MatchStarted') return data.windowEndsAt === null ? null : { round: 1, wait: 'READY' };
  if (type === 'FirstThrowMissed') return { round: 1, wait: 'READY' };
  if (type === 'RoundOpened') return { round: data.round, wait: 'THROW' };
  if (type === 'LastCallOpened') return { round: data.round + 1, wait: 'LAST_CALL' };
  return type === 'ChallengeRaised' ? { round: data.round + 1, wait: 'ANSWER' } : null;
}

function planProgress(match: Match, decision: readonly Event[], key: string, at: number): Plan[] {
  const closed = decision.find((event) => event.type === 'RoundClosed')?.data.round ?? null;
  const ended = decision.some(({ type }) => type === 'MatchEnded');
  const turn = ended ? null : (decision.map((event) => turnAfter(match, event)).find(Boolean) ?? null);
  if (closed === null && !turn && !ended) return [];

  const wasIn = (id: string): boolean =>
    (match.eliminations.get(id)?.round ?? Infinity) >= (closed ?? Infinity);
  const seatIds = match.terms.playerIds.filter((id) => ended || wasIn(id));
  const plan: Plan = {
    key,
    subject: { kind: 'PROGRESS', detail: { closed, turn, ended } },
    seatIds,
    dueAt: at,
  };
  if (ended || closed === null || !wasBrisk(match, closed)) return [plan];
  // Those with an account saw that round on the site. They are told only if they then leave their turn waiting.
  const nudge: Plan['subject'] = { kind: 'PROGRESS', detail: { closed: null, turn, ended } };
  return [
    { ...plan, accountsDueAt: null },
    { key, subject: nudge, seatIds, dueAt: at, accountsDueAt: at + LIVE_MS },
  ];
}

function planDeadline(match: Match, decision: readonly Event[], key: string, at: number): Plan[] {
  const set = decision.findLast((event) => event.type === 'DeadlineSet')?.data;
  const open = openTurn(match);
  if (!set || !open || Date.parse(set.deadline) !== match.deadline) return [];
  const { deadline } = match;
  const common = { seatIds: [...open.playerIds] };
  const lead = Math.min(REMINDER_LEAD_MS, (deadline - at) / 4);
  const reminder: Plan = {
    ...common,
    key: `${key} reminder`,
    subject: { kind: 'REMINDER', detail: { deadline } },
    dueAt: deadline - lead,
  };
  if (set.cause === 'SCHEDULE') return [reminder];
  const news: Plan = {
    ...common,
    key: `${key} deadline`,
    subject: { kind: 'NEW_DEADLINE', detail: { deadline } },
    dueAt: at,
  };
  return deadline - at > EXTENSION_MS + REMINDER_LEAD_MS ? [news, reminder] : [news];
}

/** Queues a match's mail after its events have been committed, so a close never waits for it. */
export const mailReactor: Reactor<Platform, MatchEvent> = {
  name: 'mail',
  handles: [
    'MatchStarted',
    'FirstThrowMissed',
    'RoundOpened',
    'RoundClosed',
    'LastCallOpened',
    'ChallengeRaised',
    'VerdictProposed',
    'DeadlineSet',
    'MatchEnded',
  ],
  async react(platform, events, leagueId) {
    if (!platform.settings.SMTP_URL) return;
    const ids = [...new Set(events.map(({ streamId }) => streamId))];
    const matches = new Map((await platform.query(Matches, ids)).map((match) => [match?.id, match?.state]));
    for (const decision of byDecision(events)) {
      const { streamId: matchId, decisionEnd, recordedAt } = decision[0] as Event;
      const match = matches.get(matchId);
      if (!match || !isMailed(match)) continue;
      const key = `${matchId} ${decisionEnd}`;
      for (const plan of [
        ...planProgress(match, decision, key, recordedAt),
        ...planDeadline(match, decision, key, recordedAt),
      ]) {
        await queueForSeats(platform.db, { ...plan, leagueId, matchId }, platform.clock.now());
      }
    }
  },
};
