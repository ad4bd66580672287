import { implement, mapPage, pageOf, readPage } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import { findSeatId } from '@throwdown/matches';
import { HasPrivateTalk } from '../private-talk';
import { ownStints } from '../reader';
import { viewOf } from '../teams/team-view';
import { SendMessage } from './message-commands';
import { type Message, Messages, placeOf } from './messages';
import { ModerateMessage, OpenReports, ReportMessage } from './moderation';
import { MutePlayer, viewerMutes } from './mutes';
import { messagesIn, wholeFloor } from './viewing';

declare module '@throwdown/graphql' {
  interface Models {
    Message: Message;
  }
}

export const messagesResolvers = implement('messages.graphql', import.meta.url, {
  Message: {
    __load: Messages,
    place: (message) => placeOf(message),
  },
  Talk: {
    floor: (match, args, context) => messagesIn(context, match, { place: 'FLOOR' }, args),
    wholeFloor: (match, args, context) => wholeFloor(context, match, args),
    async conversations(match, args, context) {
      const game = { leagueId: match.leagueId, matchId: match.id };
      if (!(await context.load(HasPrivateTalk, game)))
        return pageOf<Message>([], readPage(args, 'string'), () => []);
      return messagesIn(context, match, { place: 'CONVERSATIONS' }, args);
    },
    async privateMessages(match, args, context) {
      const otherId = (await findSeatId(context, match.state, args.playerId)) ?? '';
      return messagesIn(context, match, { place: 'PRIVATE', otherId }, args);
    },
  },
  Team: {
    async messages(source, args, context) {
      const { match, reader, team } = await viewOf(context, source);
      // A page of open teams should not cost a statement each.
      if (ownStints(team.stints, reader).length === 0)
        return pageOf<Message>([], readPage(args, 'string'), () => []);
      return messagesIn(context, match, { place: 'TEAM', teamId: team.id }, args);
    },
  },
  League: {
    async messageReports(league, args, { holds, query }) {
      const reports = (await holds('ORGANIZER', league)) ? await query(OpenReports, league.id) : [];
      const page = readPage(args, 'number', 'string');
      return pageOf(reports, page, ({ reportedAt, id }) => [reportedAt.getTime(), id]);
    },
    async viewerMutes({ id }, args, context) {
      const ids = [...new Set((await viewerMutes(context, id)).map(({ shownId }) => shownId))].sort();
      const page = pageOf(ids, readPage(args, 'string'), (playerId) => [playerId]);
      return mapPage(page, (playerId) => context.require(Players, playerId, 'player'));
    },
  },
  Mutation: {
    messageSend: SendMessage,
    messageReport: ReportMessage,
    messageModerate: ModerateMessage,
    playerMute: MutePlayer,
  },
});
