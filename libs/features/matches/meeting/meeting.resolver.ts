import { implement } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import {
  mayAskForTime,
  type Meeting,
  openProposal,
  pendingMeeting,
  whoCame,
  windowLosers,
} from '@throwdown/referee';
import type { LoadedMatch } from '../matches';
import { Officials } from '../officiating/authority';
import { AcceptTime, AnswerMoreTime, DeclineTime, ProposeTime, RequestMoreTime } from './meeting-commands';

declare module '@throwdown/graphql' {
  interface Models {
    Meeting: Meeting & { readonly match: LoadedMatch };
  }
}

export const meetingResolvers = implement('meeting.graphql', import.meta.url, {
  Match: {
    meeting(match) {
      const meeting = pendingMeeting(match.state);
      return meeting && { ...meeting, match };
    },
  },
  Meeting: {
    opensAt: ({ opensAt }, _, { now }) => (opensAt > now() ? opensAt : null),
    fairStart: ({ match }) => match.state.terms.fairStart ?? false,
    came: ({ match }, _, { require }) => whoCame(match.state).map((id) => require(Players, id)),
    missedFirstThrow: ({ lastMissedBy }, _, { require }) => lastMissedBy.map((id) => require(Players, id)),
    wouldLose: ({ match }, _, { require }) => windowLosers(match.state).map((id) => require(Players, id)),
    agreedAt: ({ agreed }) => agreed?.at,
    proposal: ({ match }, _, { now }) => openProposal(match.state, now()),
    mayAskForTime: async (meeting, _, { load }) =>
      mayAskForTime(meeting) && (await load(Officials, meeting.match.leagueId)).length > 0,
  },
  Mutation: {
    matchTimePropose: ProposeTime,
    matchTimeAccept: AcceptTime,
    matchTimeDecline: DeclineTime,
    moreTimeRequest: RequestMoreTime,
    moreTimeAnswer: AnswerMoreTime,
  },
});
