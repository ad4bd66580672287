import { Matches, seeMatch } from '@throwdown/matches';
import {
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
      title: `${names.join(' and ')} disagree about their result`,
      body: 'Their match waits until you enter it.',
      path: `/leagues/${seen.league.slug}/organize`,
      action: 'Open the desk',
      outdated: isOver(seen.match),
    };
  },
};

export const reportNoticeKinds = [toConfirm, disagreed, onDesk].map((kind) => noticeKinds.on(kind));

export const reportNotices = noticeReactor<ReportEvent>(
  'result-reports',
  ['ResultReported', 'ResultDisputed'],
  async (platform, events) => {
    const matches = await platform.query(
      Matches,
      events.map(({ streamId }) => streamId),
    );
    return events.flatMap(({ type, data, position }, index): NewNotice[] => {
      const match = matches[index];
      if (!match || (type !== 'ResultReported' && type !== 'ResultDisputed')) return [];
      const { id: matchId, leagueId } = match;
      const to = { playerIds: match.state.terms.playerIds.filter((id) => id !== data.playerId) };
      const common = { key: `${matchId} report ${position}`, detail: {}, leagueId, matchId, urgent: true };
      if (type === 'ResultDisputed')
        return [
          { ...common, kind: disagreed.name, to, channels: ['PAGE', 'PUSH'] },
          {
            ...common,
            kind: onDesk.name,
            key: `${matchId} disputed`,
            thread: `desk ${matchId}`,
            to: { organizers: true },
          },
        ];
      if (data.confirmsAt === null) return [];
      const deadline = Date.parse(data.confirmsAt);
      return [{ ...common, kind: toConfirm.name, to, deadline, expiresAt: deadline }];
    });
  },
);
