import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as draw from './draw';
import { signUpEvents } from './events';
import * as roster from './follow-roster';
import { signUpNoticeKinds, signUpNotices } from './notices';
import * as commands from './sign-up-commands';
import * as signUps from './sign-ups';
import { signUpsResolvers } from './sign-ups.resolver';
import * as tournaments from './tournaments';
import * as undoing from './undo-draw';

@Module({ providers: handlersIn(commands, draw, roster, signUps, tournaments, undoing) })
class SignUpsModule {}

/** Sign-up, check-in and the draw, and tournaments, which are made with a sign-up. */
export const signUpsFeature: Feature = {
  name: 'sign-ups',
  module: SignUpsModule,
  events: signUpEvents,
  graphql: [signUpsResolvers],
  listeners: signUpNoticeKinds,
  reactors: [signUpNotices, roster.signUpRoster, tournaments.finishedTournaments],
  awaitedReactors: [roster.signUpRoster],
  alarms: [tournaments.closingAlarm],
};
