import type { RecordedEvent } from '@throwdown/event-log';
import { type MatchEvent, MINUTE } from '@throwdown/kernel';
import {
  type Message,
  type NewNotice,
  type NoticeKind,
  noticeReactor,
  type Topic,
  type Writing,
} from '@throwdown/notifications';
import { type Match, openProposal, opponentOf, pendingMeeting, READY_MS } from '@throwdown/referee';
import { Matches } from '../matches';
import { owedTurn } from '../notices/turns';

const REMINDER_LEAD_MS = 30 * MINUTE;

/** `at` is the time that it is about, and `by` the player who acted. */
interface Detail {
  readonly at: number;
  readonly by: string;
}

interface Scene extends Detail, Pick<Writing, 'now' | 'time'> {
  readonly match: Match;
  /** The name of `by`. */
  readonly who: string;
  /** Both players' names. */
  readonly pair: string;
}

function kind(name: string, topic: Topic, say: (scene: Scene) => Omit<Message, 'path'>): NoticeKind<Detail> {
  return {
    name,
    topic,
    async write({ loader, now, time }, { matchId, detail }) {
      const match = (await loader.load(Matches, matchId ?? ''))?.state;
      if (!match) return null;
      const [who = '', ...names] = await Promise.all(
        [detail.by, ...match.terms.playerIds].map((id) => loader.nameOf(id)),
      );
      const said = say({ ...detail, match, now, time, who, pair: names.join(' v ') });
      return { path: `/matches/${matchId}`, action: 'Open the match', ...said };
    },
  };
}

function isAgreed({ match, at }: Scene): boolean {
  return pendingMeeting(match)?.agreed?.at === at;
}

const proposed = kind('TIME_PROPOSED', 'MOVES', ({ match, at, who, now, time }) => ({
  title: `${who} proposes a time`,
  body: `Can you play on ${time(at)}? Accept it, or propose another.`,
  action: 'Answer',
  outdated: openProposal(match, now)?.at !== at,
}));

const declined = kind('TIME_DECLINED', 'MOVES', ({ match, who, now }) => ({
  title: `${who} set the proposed time aside`,
  body: 'Propose another, or write to them in the match.',
  outdated: !pendingMeeting(match) || openProposal(match, now) !== null,
}));

const agreed = kind('TIME_AGREED', 'MOVES', (scene) => ({
  title: `${scene.who} accepted your time`,
  body: `You play on ${scene.time(scene.at)}. The match's page can add it to your calendar.`,
  outdated: !isAgreed(scene),
}));

const reminder = kind('TIME_REMINDER', 'REMINDERS', (scene) => ({
  title: `${scene.pair} is about to start`,
  body: `You agreed to play on ${scene.time(scene.at)}. Open the match then, and say that you are ready.`,
  outdated: !isAgreed(scene) || scene.now > scene.at + READY_MS,
}));

const dropped = kind('TIME_DROPPED', 'MOVES', ({ match, at, pair, time }) => ({
  title: `The time for ${pair} is off`,
  body: `An organizer paused or moved the match, so ${time(at)} no longer holds. Agree another time.`,
  outdated: pendingMeeting(match)?.agreed !== null,
}));

const requested = kind('MORE_TIME_REQUESTED', 'DESK', ({ match, at, who, pair, time }) => ({
  title: `${who} asks for more time`,
  body: `${pair} would have until ${time(at)}. Grant or refuse it before ${time(match.deadline ?? at)}.`,
  action: 'Answer',
  outdated: pendingMeeting(match)?.timeRequest?.until !== at,
}));

const granted = kind('MORE_TIME_GRANTED', 'MOVES', ({ match, at, pair, time }) => ({
  title: `More time for ${pair}`,
  body: `An organizer granted the request. The window now closes on ${time(at)}.`,
  outdated: pendingMeeting(match)?.closesAt !== at,
}));

const refused = kind('MORE_TIME_REFUSED', 'MOVES', ({ match, at, pair, time }) => ({
  title: `No more time for ${pair}`,
  body: `An organizer refused the request. The window closes on ${time(at)}.`,
  outdated: pendingMeeting(match)?.closesAt !== at,
}));

export const meetingNotices = [proposed, declined, agreed, reminder, dropped, requested, granted, refused];

function plan(
  { type, data, leagueId, position, recordedAt }: RecordedEvent<MatchEvent>,
  match: Match,
): NewNotice[] {
  const { matchId, playerIds } = match.terms;
  const by = ('playerId' in data && data.playerId) || '';
  const [both, other] = [{ playerIds }, { playerIds: [opponentOf(match, by) ?? ''] }];
  const notice = (
    { name }: NoticeKind<Detail>,
    to: NewNotice['to'],
    at: number,
    more?: Partial<NewNotice>,
  ): NewNotice => ({
    kind: name,
    key: `${name} ${matchId} ${position}`,
    thread: `time ${matchId}`,
    detail: { at, by },
    ...{ leagueId, matchId, to, ...more },
  });
  switch (type) {
    case 'TimeProposed': {
      const at = Date.parse(data.at);
      return [notice(proposed, other, at, { deadline: at, expiresAt: at })];
    }
    case 'TimeDeclined':
      return [notice(declined, other, 0)];
    case 'TimeAgreed': {
      const at = Date.parse(data.at);
      const until = { deadline: at, expiresAt: at + READY_MS };
      const news = notice(agreed, other, at, until);
      const dueAt = at - REMINDER_LEAD_MS;
      return dueAt > recordedAt
        ? [news, notice(reminder, both, at, { ...until, dueAt, urgent: true })]
        : [news];
    }
    case 'AgreedTimeDropped':
      return [notice(dropped, both, Date.parse(data.at), { deadline: Date.parse(data.at) })];
    case 'MoreTimeRequested': {
      const desk = { thread: `more time ${matchId}`, deadline: match.deadline };
      return [notice(requested, { organizers: true }, Date.parse(data.until), desk)];
    }
    case 'MoreTimeAnswered': {
      // Whoever still has to come is told of a new deadline anyway.
      const untold = { playerIds: playerIds.filter((id) => !owedTurn(match, id)) };
      const [answer, to] = data.granted ? [granted, untold] : [refused, both];
      return [notice(answer, to, match.deadline ?? 0, { thread: `more time ${matchId}` })];
    }
    default:
      return [];
  }
}

export const meetingNoticeReactor = noticeReactor<MatchEvent>(
  'meetings',
  [
    'TimeProposed',
    'TimeDeclined',
    'TimeAgreed',
    'AgreedTimeDropped',
    'MoreTimeRequested',
    'MoreTimeAnswered',
  ],
  async (platform, events) => {
    const matches = await platform.query(
      Matches,
      events.map(({ streamId }) => streamId),
    );
    return events.flatMap((event, index) => (matches[index] ? plan(event, matches[index].state) : []));
  },
);
