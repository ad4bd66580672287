import type { RecordedEvent } from '@throwdown/event-log';
import { groupBy, type MatchEvent } from '@throwdown/kernel';
import { noticeKinds, noticeReactor } from '@throwdown/notifications';
import { Matches } from '../matches';
import { appealed, refereeCalled, stalled } from './desk';
import * as kinds from './kinds';
import { planNotices } from './planner';

type Event = RecordedEvent<MatchEvent>;

export const matchNoticeKinds = [...Object.values(kinds), refereeCalled, appealed, stalled].map((kind) =>
  noticeKinds.on(kind),
);

/** Queues a match's notices after its events have been committed, so a close never waits for them. */
export const matchNotices = noticeReactor<MatchEvent>(
  'matches',
  [
    'MatchStarted',
    'PlayerReadied',
    'FirstThrowMissed',
    'RoundOpened',
    'RoundClosed',
    'LastCallOpened',
    'ChallengeRaised',
    'VerdictProposed',
    'RefereeCalled',
    'DeadlineSet',
    'MatchEnded',
    'RulingAppealed',
    'AppealDecided',
    'ResultCorrected',
    'RecordCorrected',
    'MatchVoided',
  ],
  async (platform, events, leagueId) => {
    const ids = [...new Set(events.map(({ streamId }) => streamId))];
    const matches = new Map((await platform.query(Matches, ids)).map((match) => [match?.id, match?.state]));
    const decisions = groupBy(events, ({ streamId, decisionEnd }) => `${streamId} ${decisionEnd}`);
    return [...decisions].flatMap(([key, decided]) => {
      const { streamId: matchId, recordedAt: at } = decided[0] as Event;
      const match = matches.get(matchId);
      const plans = match ? planNotices({ match, events: decided, key, at }) : [];
      return plans.map((plan) => ({ ...plan, leagueId, matchId }));
    });
  },
);
