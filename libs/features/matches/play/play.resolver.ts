import { implement } from '@throwdown/graphql';
import { Concede, SayReady, SubmitThrow, TakeBackReady } from './play-commands';
import { StartMatch } from './start';

export const playResolvers = implement('play.graphql', import.meta.url, {
  Mutation: {
    matchStart: StartMatch,
    throwSubmit: SubmitThrow,
    matchConcede: Concede,
    matchReady: SayReady,
    matchUnready: TakeBackReady,
  },
});
