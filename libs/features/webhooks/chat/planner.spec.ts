import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { CHAT_TOPICS, planPosts } from './planner';

let position = 0;
const event = (type: string, data: object, more: object = {}) => ({
  type,
  data,
  streamId: 'stream',
  decisionEnd: ++position,
  occurredAt: 0,
  recordedAt: 0,
  ...more,
});
const planned = (...events) =>
  planPosts(events, CHAT_TOPICS).map(({ subject, detail, at }) => ({ subject, ...detail, at }));

test('a hall of results is posted ten at a time, in order', () => {
  const ids = Array.from({ length: 25 }, (_, index) => `m${index}`);
  const posts = planned(...ids.map((matchId) => event('MatchEnded', { matchId })));
  expect(posts.map(({ matchIds }) => matchIds)).toEqual([ids.slice(0, 10), ids.slice(10, 20), ids.slice(20)]);
});

test('a corrected record is one correction, and its rounds are not news again', () => {
  const [data, together] = [{ matchId: 'm', round: 1, dividend: {} }, { decisionEnd: 99 }];
  const restated = ['RecordCorrected', 'RoundClosed', 'MatchEnded'].map((type) =>
    event(type, data, together),
  );
  expect(planned(...restated)).toEqual(
    ['RESULTS', 'CHAMPIONS'].map((subject) => ({ subject, matchIds: ['m'], corrected: true, at: 0 })),
  );
});

test("last month's result is not news when it is entered, and last night's is", () => {
  const entered = (matchId: string, daysAgo: number) =>
    event('MatchEnded', { matchId }, { occurredAt: -daysAgo * DAY });
  expect(planned(entered('old', 30), entered('new', 1))).toMatchObject([{ matchIds: ['new'] }]);
});

test('matches with one deadline share a reminder, and a quick clock has none', () => {
  const set = (matchId: string, ms: number) =>
    event('DeadlineSet', { matchId, deadline: new Date(ms).toISOString() });
  expect(planned(set('a', DAY), set('quick', MINUTE), set('b', DAY), set('c', 4 * HOUR))).toMatchObject([
    { matchIds: ['a', 'b'], at: 21 * HOUR },
    { matchIds: ['c'], at: 3 * HOUR },
  ]);
});

test('rounds that open together post one table', () => {
  const opened = [1, 2, 3].map((round) => event('StageRoundOpened', { stageId: 's', round }));
  expect(planned(...opened)).toMatchObject([{ subject: 'TABLES', round: 3 }]);
});
