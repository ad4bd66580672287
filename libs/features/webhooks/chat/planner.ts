// Which events are news for a room. Nothing here reads a clock or a table.
import type { StageEvent } from '@throwdown/competition';
import type { RecordedEvent } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import type { MatchEvent } from '@throwdown/kernel';
import { reminderAt } from '@throwdown/matches';
import type { NoticeboardEvent } from '@throwdown/noticeboard';
import type { SeasonEvent } from '@throwdown/seasons';
import { NEWS_MS, RESULTS_IN_A_POST, SLOW_CLOCK_MS } from '../limits';
import type { Detail, NewDelivery } from '../outbox/deliveries';

type Event = RecordedEvent<MatchEvent | StageEvent | SeasonEvent | NoticeboardEvent>;

const TYPES: Readonly<Record<Schema.ChatTopic, readonly Event['type'][]>> = {
  RESULTS: ['MatchEnded', 'ResultCorrected', 'RecordCorrected', 'MatchVoided'],
  ROUNDS: ['RoundClosed', 'RecordCorrected'],
  REMINDERS: ['DeadlineSet'],
  TABLES: ['StageRoundOpened', 'StageFinished'],
  ANNOUNCEMENTS: ['AnnouncementPosted'],
  CHAMPIONS: ['SeasonClosed', 'ResultCorrected', 'RecordCorrected', 'MatchVoided'],
};

export const CHAT_TOPICS = Object.keys(TYPES) as Schema.ChatTopic[];

export function typesOf(topics: readonly string[]): string[] {
  return CHAT_TOPICS.flatMap((topic) => (topics.includes(topic) ? TYPES[topic] : []));
}

/** Nothing on a quick clock: those players are at their screens. */
export function reminderOf(matchId: string, deadline: number, setAt: number): NewDelivery[] {
  if (deadline - setAt < SLOW_CLOCK_MS) return [];
  const at = Math.round(reminderAt(deadline, setAt));
  return [{ subject: 'REMINDERS', detail: { deadline, matchIds: [matchId] }, at, reminder: true }];
}

function postsFor(event: Event): NewDelivery[] {
  const post = (subject: Schema.ChatTopic, detail: Detail): NewDelivery[] => [
    { subject, detail, at: event.recordedAt },
  ];
  switch (event.type) {
    case 'MatchEnded':
      return post('RESULTS', { matchIds: [event.data.matchId] });
    case 'ResultCorrected':
    case 'RecordCorrected':
    case 'MatchVoided':
      return (['RESULTS', 'CHAMPIONS'] as const).flatMap((topic) =>
        post(topic, { matchIds: [event.data.matchId], corrected: true }),
      );
    case 'RoundClosed':
      return event.data.dividend
        ? post('ROUNDS', { matchIds: [event.data.matchId], round: event.data.round })
        : [];
    case 'DeadlineSet':
      return reminderOf(event.data.matchId, Date.parse(event.data.deadline), event.recordedAt);
    case 'StageRoundOpened':
      return event.data.round > 1
        ? post('TABLES', { stageId: event.data.stageId, round: event.data.round })
        : [];
    case 'StageFinished':
      return post('TABLES', { stageId: event.data.stageId });
    case 'AnnouncementPosted':
      return post('ANNOUNCEMENTS', { announcementId: event.data.announcementId });
    case 'SeasonClosed':
      return post('CHAMPIONS', { seasonId: event.data.seasonId });
    default:
      return [];
  }
}

/** Results that follow each other share a post, as do the reminders of one deadline. A stage's table is posted once, and a changed champion after the corrections. */
export function gathered(posts: readonly NewDelivery[]): NewDelivery[] {
  const lastTables = new Map(posts.map((post) => [post.detail.stageId, post]));
  const reminders = new Map<number | undefined, NewDelivery>();
  const news: NewDelivery[] = [];
  const afterwards: NewDelivery[] = [];
  const joined = (first: NewDelivery | undefined, next: NewDelivery): NewDelivery => {
    const matchIds = [...new Set([...(first?.detail.matchIds ?? []), ...(next.detail.matchIds ?? [])])];
    return { ...(first ?? next), detail: { ...next.detail, matchIds } };
  };
  for (const post of posts) {
    const { subject, detail } = post;
    const last = news.at(-1);
    const hasRoom = last?.subject === 'RESULTS' && (last.detail.matchIds?.length ?? 0) < RESULTS_IN_A_POST;
    if (post.reminder) reminders.set(detail.deadline, joined(reminders.get(detail.deadline), post));
    else if (subject === 'CHAMPIONS' && detail.corrected) afterwards.push(post);
    else if (subject === 'RESULTS' && hasRoom && last.detail.corrected === detail.corrected)
      news[news.length - 1] = joined(last, post);
    else if (subject !== 'TABLES' || lastTables.get(detail.stageId) === post) news.push(post);
  }
  return [...news, ...afterwards, ...reminders.values()];
}

/** It is given whole decisions. */
export function planPosts(all: readonly RecordedEvent[], topics: readonly string[]): NewDelivery[] {
  const events = all as readonly Event[];
  const decisionOf = ({ streamId, decisionEnd }: Event): string => `${streamId} ${decisionEnd}`;
  const restated = new Set(events.filter(({ type }) => type === 'RecordCorrected').map(decisionOf));
  const news = events
    .filter((event) => event.type === 'RecordCorrected' || !restated.has(decisionOf(event)))
    .filter(({ recordedAt, occurredAt }) => recordedAt - occurredAt <= NEWS_MS);
  return gathered(news.flatMap(postsFor).filter(({ subject }) => topics.includes(subject)));
}
