import { Leagues } from '@throwdown/leagues';
import {
  type Message,
  type NewNotice,
  type NoticeKind,
  noticeKinds,
  noticeReactor,
} from '@throwdown/notifications';
import type { SignUpEvent } from './events';
import { type Entry, isCheckingIn } from './sign-up';
import { type SeasonSignUp, pathOf, SeasonSignUps } from './sign-ups';

interface About {
  readonly seasonId: string;
  readonly checkInOpensAt?: number;
}

type Write = (scene: {
  signUp: SeasonSignUp;
  name: string;
  entry: Entry | undefined;
  detail: About;
  now: number;
}) => Omit<Message, 'path'>;

function kind(name: string, write: Write): NoticeKind<About> {
  return {
    name,
    topic: 'MOVES',
    async write({ loader, now }, { detail, playerId }) {
      const signUp = await loader.load(SeasonSignUps, detail.seasonId);
      const league = signUp && (await loader.load(Leagues, signUp.leagueId));
      if (!signUp || !league) return null;
      const entry = signUp.entries.get(playerId ?? '');
      const message = write({ signUp, name: signUp.season.name, entry, detail, now });
      return { action: 'Open the list', ...message, path: pathOf(league.slug, signUp.season) };
    },
  };
}

const placeGiven = kind('PLACE_GIVEN', ({ signUp, name, entry, now }) => ({
  title: `You have a place in ${name}`,
  body:
    isCheckingIn(signUp, now) && !entry?.checkedIn
      ? 'You have moved up from the waiting list. Check in to be in the draw.'
      : 'You have moved up from the waiting list. If you cannot play, give the place up for the next person.',
  outdated: !entry || signUp.ended,
}));

const checkInOpen = kind('CHECK_IN_OPEN', ({ signUp, name, entry, detail }) => ({
  title: `Check in for ${name}`,
  body: entry?.waiting
    ? 'You are on the waiting list. If you check in, you can take the place of someone who has not come.'
    : 'Only those who check in are in the draw.',
  action: 'Check in',
  outdated: !entry || entry.checkedIn || signUp.ended || signUp.checkInOpensAt !== detail.checkInOpensAt,
}));

const drawnIn = kind('DRAWN_IN', ({ signUp, name }) => ({
  title: `You are in the draw of ${name}`,
  body: 'See whom you play.',
  action: 'See the draw',
  outdated: !signUp.draw,
}));

const leftOut = kind('NOT_DRAWN', ({ signUp, name, entry }) => ({
  title: `${name} was drawn without you`,
  body: entry?.waiting ? 'No place came free for you.' : 'You had not checked in.',
  outdated: !signUp.draw || entry === undefined || signUp.draw.playerIds.has(entry.playerId),
}));

export const signUpNoticeKinds = [placeGiven, checkInOpen, drawnIn, leftOut].map((each) =>
  noticeKinds.on(each),
);

function plan({ type, data }: SignUpEvent, position: number, signUp: SeasonSignUp, now: number): NewNotice[] {
  const { seasonId, leagueId, checkInOpensAt, entries } = signUp;
  const notice = ({ name }: NoticeKind<About>, playerIds: Iterable<string>): NewNotice => ({
    kind: name,
    key: `${seasonId} ${name} ${position}`,
    thread: `sign-up ${seasonId}`,
    detail: { seasonId },
    leagueId,
    to: { playerIds: [...playerIds] },
  });
  if (type === 'PlaceGiven')
    return [{ ...notice(placeGiven, [data.playerId]), urgent: isCheckingIn(signUp, now) }];
  if (type === 'SignUpDrawn') {
    const drawn = new Set(data.playerIds);
    return [
      notice(drawnIn, drawn),
      notice(
        leftOut,
        entries.keySeq().filterNot((id) => drawn.has(id)),
      ),
    ];
  }
  if (checkInOpensAt === null) return [];
  return [
    {
      ...notice(checkInOpen, type === 'PlayerSignedUp' ? [data.playerId] : entries.keys()),
      key: `${seasonId} check-in ${checkInOpensAt}`,
      detail: { seasonId, checkInOpensAt },
      dueAt: Math.max(now, checkInOpensAt),
      urgent: true,
    },
  ];
}

export const signUpNotices = noticeReactor<SignUpEvent>(
  'sign-ups',
  ['SignUpTermsSet', 'PlayerSignedUp', 'PlaceGiven', 'SignUpDrawn'],
  async (platform, events) => {
    const signUps = await platform.query(
      SeasonSignUps,
      events.map(({ streamId }) => streamId),
    );
    return events.flatMap((event, index) => {
      const signUp = signUps[index];
      return signUp ? plan(event, event.position, signUp, platform.clock.now()) : [];
    });
  },
);
