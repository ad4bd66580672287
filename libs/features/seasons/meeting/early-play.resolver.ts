import { earlyProposal, earlyRequest, involves, mayAskEarly, mayPlayEarly } from '@throwdown/competition';
import { implement } from '@throwdown/graphql';
import { ROUTES } from '../downloads/routes';
import { AnswerFixtureTimeRequest } from '../stage/stage-commands';
import { fixtureView, Stages } from '../stage/stage-queries';
import {
  AcceptFixtureTime,
  DeclineFixtureTime,
  earlyTopic,
  ProposeFixtureTime,
  RequestFixtureTime,
} from './early-play';

const NEXT_FIXTURES = 3;

export const earlyPlayResolvers = implement('early-play.graphql', import.meta.url, {
  Fixture: {
    mayPlayEarly: ({ view, fixture }, _, { now }) => mayPlayEarly(view.state, fixture, now()),
    proposal: ({ view, fixture }, _, { now }) => earlyProposal(view.state, fixture, now()),
    timeRequest: ({ view, fixture }) => earlyRequest(view.state, fixture),
    mayAskForTime: ({ view, fixture }, _, { now }) => mayAskEarly(view.state, fixture, now()),
  },
  Meeting: {
    calendarUrl: ({ match, agreed }, _, { link }) => agreed && link(ROUTES.agreedTime(match.id)),
  },
  Mutation: {
    fixtureTimePropose: ProposeFixtureTime,
    fixtureTimeAccept: AcceptFixtureTime,
    fixtureTimeDecline: DeclineFixtureTime,
    fixtureMoreTimeRequest: RequestFixtureTime,
    fixtureMoreTimeAnswer: AnswerFixtureTimeRequest,
  },
  Subscription: {
    async earlyFixturesUpdated(_, { stageId, playerId }, { require, live, now }) {
      await require(Stages, stageId, 'stage');
      return live([earlyTopic(stageId, playerId)], async () => {
        const view = await require(Stages, stageId, 'stage');
        const { state: stage } = view;
        return [...stage.fixtures]
          .filter(
            (each) =>
              each.matchIds.length === 0 &&
              involves(stage, each, playerId) &&
              mayPlayEarly(stage, each, now()),
          )
          .sort((a, b) => a.round - b.round)
          .filter((each, index) => index < NEXT_FIXTURES || earlyProposal(stage, each, now()))
          .map((each) => fixtureView(view, each));
      });
    },
  },
});
