import type { RecordedEvent } from '@throwdown/event-log';
import type { MatchEvent } from '@throwdown/kernel';
import { type LoadedMatch, Matches, seeMatch } from '@throwdown/matches';
import {
  type ChannelName,
  type Loader,
  type NewNotice,
  type NoticeKind,
  noticeKinds,
  noticeReactor,
} from '@throwdown/notifications';
import { isOver } from '@throwdown/referee';
import type { ReportEvent, Scores } from './report';
import { Reports } from './reports';

async function scoreLine(loader: Loader, scores: Scores): Promise<string> {
  const sides = scores.map(async ({ playerId, points }) => `${await loader.nameOf(playerId)} ${points}`);
  return (await Promise.all(sides)).join(', ');
}

const toConfirm: NoticeKind = {
  name: 'RESULT_REPORTED',
  topic: 'MOVES',
  async write({ loader, time }, { matchId, playerId }) {
    const seen = await seeMatch(loader, matchId, playerId);
    const report = seen && (await loader.load(Reports, seen.matchId));
    const claim = report?.claims.find((each) => each.playerId !== seen?.seatId);
    if (!seen || !report || !claim) return null;
    const until = isOver(seen.match) ? null : report.confirmsAt;
    return {
      title: `${seen.opponent} reports: ${await scoreLine(loader, claim.scores)}`,
      body:
        until === null ? seen.title : `Confirm it or disagree. With no answer it stands at ${time(until)}.`,
      path: seen.path,
      action: 'Answer',
      outdated: until === null,
    };
  },
};

const disagreed: NoticeKind = {
  name: 'REPORT_DISPUTED',
  topic: 'MOVES',
  async write({ loader }, { matchId, playerId }) {
    const seen = await seeMatch(loader, matchId, playerId);
    return (
      seen && {
        title: `${seen.opponent} disagrees with your result`,
        body: 'An organizer will settle it, unless the two of you agree first.',
        path: seen.path,
        outdated: isOver(seen.match),
      }
    );
  },
};

const onDesk: NoticeKind = {
  name: 'RESULT_DISPUTED',
  topic: 'DESK',
  async write({ loader }, { matchId }) {
    const seen = await seeMatch(loader, matchId, null);
    if (!seen) return null;
    const names = await Promise.all(seen.match.terms.playerIds.map((id) => loader.nameOf(id)));
    return {
      title: `${names.join(' and ')} disagree about their result${seen.atTable}`,
      body: 'Their match waits until you enter it.',
      path: `/leagues/${seen.league.slug}/organize`,
      action: 'Open the desk',
      outdated: isOver(seen.match),
    };
  },
};

const ready: NoticeKind = {
  name: 'MATCH_READY',
  topic: 'MOVES',
  async write({ loader }, { matchId, playerId }) {
    const seen = await seeMatch(loader, matchId, playerId);
    return (
      seen && {
        title: `You play ${seen.opponent}${seen.atTable}`,
        body: 'Find them, play with your hands, and report the result.',
        path: seen.path,
        outdated: isOver(seen.match) || (await loader.load(Reports, seen.matchId)) !== null,
      }
    );
  },
};

export const reportNoticeKinds = [ready, toConfirm, disagreed, onDesk].map((kind) => noticeKinds.on(kind));

/** An urgent notice stays on a page until it is tapped, and these can be dealt with elsewhere. */
function passing(notice: NewNotice, channels: readonly ChannelName[]): NewNotice[] {
  return [
    { ...notice, channels: ['PAGE'] },
    { ...notice, channels, urgent: true },
  ];
}

function plan(
  { type, data, position }: RecordedEvent<ReportEvent | MatchEvent>,
  match: LoadedMatch,
): NewNotice[] {
  const { id: matchId, leagueId } = match;
  const { playerIds } = match.state.terms;
  const common = { key: `${matchId} report ${position}`, detail: {}, leagueId, matchId };
  const opponentOf = (playerId: string): NewNotice['to'] => ({
    playerIds: playerIds.filter((id) => id !== playerId),
  });
  if (type === 'MatchStarted') return passing({ ...common, kind: ready.name, to: { playerIds } }, ['PUSH']);
  if (type === 'ResultDisputed') {
    const desk = { key: `${matchId} disputed`, thread: `desk ${matchId}`, to: { organizers: true } };
    return [
      ...passing({ ...common, kind: disagreed.name, to: opponentOf(data.playerId) }, ['PUSH']),
      ...passing({ ...common, ...desk, kind: onDesk.name }, ['PUSH', 'MAIL']),
    ];
  }
  if (type !== 'ResultReported' || data.confirmsAt === null) return [];
  const deadline = Date.parse(data.confirmsAt);
  return [
    {
      ...common,
      kind: toConfirm.name,
      to: opponentOf(data.playerId),
      urgent: true,
      deadline,
      expiresAt: deadline,
    },
  ];
}

export const reportNotices = noticeReactor<ReportEvent | MatchEvent>(
  'result-reports',
  ['MatchStarted', 'ResultReported', 'ResultDisputed'],
  async (platform, all) => {
    const events = all.filter(({ type, data }) => type !== 'MatchStarted' || data.selfReport);
    const matches = await platform.query(
      Matches,
      events.map(({ streamId }) => streamId),
    );
    return events.flatMap((event, index) => {
      const match = matches[index];
      return match ? plan(event, match) : [];
    });
  },
);
